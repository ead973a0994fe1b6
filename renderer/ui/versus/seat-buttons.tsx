// The buttons that a person in the lobby will play with.
import type { VNode } from 'preact';
import type { Button } from '../../../shared/engine/inputs';
import { buttonWorks } from '../../../shared/engine/working-buttons';
import { type Message, msg, t, tParts } from '../../../shared/messages/translate';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { ACTIONS, ALWAYS_PAUSE, type Bindings } from '../../../shared/stored/bindings';
import { bindingsOf } from '../../../shared/stored/profiles';
import { at } from '../../../shared/util';
import type { Device } from '../../input/devices';
import { type LobbyController, lobbyRules, seatingOf } from '../../play/lobby-controller';
import { schemeOf } from '../../play/seating';
import { Glyph } from '../widgets/control-glyph';

const REMINDERS: readonly (readonly [Message, readonly Button[]])[] = [
  [msg('Move'), ['left', 'right', 'soft']],
  [msg('Drop'), ['hard']],
  [msg('Turn'), ['ccw', 'cw']],
  [msg('Hold'), ['hold']],
];

/** Only the buttons that do what their label says under these rules. */
const remindersFor = (rules: Ruleset): typeof REMINDERS =>
  REMINDERS.map(([label, buttons]) => {
    const works = (button: Button): boolean =>
      button === 'hard' ? rules.dropButton === 'drop' : buttonWorks(rules, button);
    return [label, buttons.filter(works)] as const;
  }).filter(([, buttons]) => buttons.length > 0);

interface Props {
  readonly control: LobbyController;
  readonly index: number;
  readonly device: Device;
}

export function SeatButtons({ control, index, device }: Props): VNode {
  const { settings, lobby } = control;
  const seating = seatingOf(control);
  const bindingsAt = (seat: number): Bindings =>
    bindingsOf(settings.profileFor(at(lobby.value.seats, seat).player), schemeOf(seating, seat));
  const mine = bindingsAt(index);
  const sharer = seating.findIndex((each, seat) => each === device && seat !== index);
  const theirs = sharer < 0 ? [] : Object.values(bindingsAt(sharer)).flat();
  const clash = ACTIONS.flatMap((action) => mine[action]).find(
    (key) => theirs.includes(key) && !ALWAYS_PAUSE.includes(key),
  );
  if (clash)
    return (
      <p class="complaint">
        {tParts('Both players use {key}. Change it in Settings.', {
          key: <Glyph device={device} control={clash} />,
        })}
      </p>
    );
  return (
    <div class="reminders">
      {remindersFor(lobbyRules(control)).map(([label, actions]) => (
        <span key={label} class="prompt">
          <span>{t(label)}</span>
          {actions.map(
            (action) => mine[action][0] && <Glyph key={action} device={device} control={mine[action][0]} />,
          )}
        </span>
      ))}
    </div>
  );
}
