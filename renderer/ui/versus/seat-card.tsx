import type { VNode } from 'preact';
import type { Button } from '../../../shared/engine/inputs';
import { buttonWorks } from '../../../shared/engine/working-buttons';
import { type Message, msg, t, tParts } from '../../../shared/messages/translate';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { ACTIONS, ALWAYS_PAUSE } from '../../../shared/stored/bindings';
import { bindingsOf } from '../../../shared/stored/profiles';
import { profileOf } from '../../../shared/stored/settings';
import { type Device, KEYBOARD } from '../../input/devices';
import { menuControls } from '../../input/menu-commands';
import { rulesetByKey } from '../../play/mode-choice';
import { schemeOf } from '../../play/seating';
import { useServices } from '../services';
import { Glyph } from '../widgets/control-glyph';

export interface Entrant {
  readonly device: Device;
  /** An id. */
  readonly profile: string;
}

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
  readonly seats: readonly (Entrant | null)[];
  readonly seat: number;
  /** Matches won against the other seat. */
  readonly wins: number | undefined;
}

function Invitation({ seats }: Pick<Props, 'seats'>): VNode {
  const { pads } = useServices().input;
  const free = pads.find((pad) => pad.layout && !seats.some((entrant) => entrant?.device === pad));
  const key = (device: Device): VNode => (
    <Glyph device={device} control={menuControls(device).confirm[0] ?? ''} />
  );
  return (
    <p class="invitation">
      {free
        ? tParts('Press {button} or {key} to join', { button: key(free), key: key(KEYBOARD) })
        : tParts('Press {key} to join', { key: key(KEYBOARD) })}
    </p>
  );
}

export function SeatCard({ seats, seat, wins }: Props): VNode {
  const settings = useServices().settings.value;
  const devices = seats.map((each) => each?.device ?? null);
  const bindings = seats.map(
    (each, index) => each && bindingsOf(profileOf(settings, each.profile), schemeOf(devices, index)),
  );
  const entrant = seats[seat];
  const mine = bindings[seat];
  const theirs = devices[1 - seat] === entrant?.device ? Object.values(bindings[1 - seat] ?? {}).flat() : [];
  const clash = ACTIONS.flatMap((action) => mine?.[action] ?? []).find(
    (control) => theirs.includes(control) && !ALWAYS_PAUSE.includes(control),
  );
  return (
    <section class={`seat ${entrant ? 'taken' : ''}`}>
      <p class="caption">{t(seat === 0 ? 'Left well' : 'Right well')}</p>
      {wins !== undefined && <p class="wins">{t('{wins} won', { wins })}</p>}
      {entrant && mine ? (
        <>
          <bdi class="name">{profileOf(settings, entrant.profile).name}</bdi>
          <p class="quiet">{entrant.device.name}</p>
          <div class="reminders">
            {remindersFor(rulesetByKey(settings, settings.versus.rules).rules).map(([label, actions]) => (
              <span key={label} class="prompt">
                {t(label)}
                {actions.map(
                  (action) =>
                    mine[action][0] && (
                      <Glyph key={action} device={entrant.device} control={mine[action][0]} />
                    ),
                )}
              </span>
            ))}
          </div>
          {clash && (
            <p class="complaint">
              {tParts('Both players use {key}. Change it in Settings.', {
                key: <Glyph device={entrant.device} control={clash} />,
              })}
            </p>
          )}
        </>
      ) : (
        <Invitation seats={seats} />
      )}
    </section>
  );
}
