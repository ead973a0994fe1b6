import type { Match, Seat } from '../../shared/engine/state';
import { at } from '../../shared/util';
import { chainName, countBombs } from './callouts';
import { previewChain } from './chain-animation';
import type { RenderOptions } from './render-options';

/** Shows the chain under way, or else the one that a drop would set off. When it ends, CSS lets it linger. */
export function writeChainCounter(
  element: HTMLElement,
  { setup }: Match,
  seat: Seat,
  options: RenderOptions,
): void {
  const running = seat.chain && seat.chain.steps.length > 1 ? seat.chain.index + 1 : 0;
  const preview = options.chainPreview ? previewChain(setup.rules, seat) : [];
  const length = running || preview.length;
  const { dataset } = element;
  const over = dataset.state === 'running' || dataset.state === 'ended' ? 'ended' : 'none';
  const state = running > 0 ? 'running' : length > 0 ? 'preview' : over;
  if (dataset.state !== state) dataset.state = state;
  const count = element.querySelector('b');
  const bombs = preview.length === 1 ? at(preview, 0).blasts.length : 0;
  if (!count || length === 0) return;
  const text = bombs > 0 ? countBombs(bombs) : chainName(length);
  if (count.textContent !== text) count.textContent = text;
}
