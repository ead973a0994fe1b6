import type { VNode } from 'preact';
import type { Button } from '../../../shared/engine/inputs';
import { type Message, msg, t } from '../../../shared/messages/translate';
import { controlFor } from '../../input/binding-lookup';
import { unusedButtons } from '../../play/first-controls';
import type { GameController } from '../../play/game-controller';
import { seatBindings } from '../../play/seating';
import { ACTION_NAMES } from '../action-names';
import { useServices } from '../services';
import { Glyph } from '../widgets/control-glyph';

const ROWS: readonly (readonly [Message, readonly Button[]])[] = [
  [msg('Move'), ['left', 'right']],
  [msg('Turn'), ['ccw', 'cw']],
  [ACTION_NAMES.soft, ['soft']],
  [ACTION_NAMES.hard, ['hard']],
  [ACTION_NAMES.hold, ['hold']],
];

/** In a player's first game: the controls that they have not used yet, on the device in hand. */
export function FirstControls({ game }: { readonly game: GameController }): VNode | null {
  const services = useServices();
  const { device } = services.input;
  const unused = unusedButtons(services, game);
  const rows = ROWS.flatMap(([label, buttons]) => {
    const controls = buttons
      .filter((button) => unused.includes(button))
      .flatMap((button) => controlFor(seatBindings(game, 0), device, button) ?? []);
    return controls.length > 0 ? [{ label, controls }] : [];
  });
  if (rows.length === 0) return null;
  return (
    <ul class="first-controls" aria-label={t('Controls')}>
      {rows.map(({ label, controls }) => (
        <li key={label}>
          <span>{t(label)}</span>
          {controls.map((control) => (
            <Glyph key={control} device={device} control={control} />
          ))}
        </li>
      ))}
    </ul>
  );
}
