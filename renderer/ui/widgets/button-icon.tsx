import type { VNode } from 'preact';
import type { Button } from '../../../shared/engine/inputs';
import { t } from '../../../shared/messages/translate';
import { ACTION_NAMES } from '../action-names';
import { ARROWS } from './control-glyph';

/** In a 12 by 12 box. */
const PATHS: Readonly<Record<Button, string>> = {
  left: ARROWS['←'],
  right: ARROWS['→'],
  soft: ARROWS['↓'],
  hard: 'M6 1.5v6M3 4.8l3 3 3-3M2.5 10.5h7',
  cw: 'M9.6 7.6A3.9 3.9 0 119 3.5M9.8 1.3v3h-3',
  ccw: 'M2.4 7.6A3.9 3.9 0 103 3.5M2.2 1.3v3h3',
  half: 'M2.5 10V5a3 3 0 016 0v4.5M6.3 7.8L8.5 10l2.2-2.2',
  hold: 'M3 2v8m6-8v8M3 6h6',
};

/** What a button does, whatever it is bound to. */
export function ButtonIcon({ button }: { readonly button: Button }): VNode {
  return (
    <svg
      class="button-icon"
      data-button={button}
      viewBox="0 0 12 12"
      role="img"
      aria-label={t(ACTION_NAMES[button])}
    >
      <path d={PATHS[button]} />
    </svg>
  );
}
