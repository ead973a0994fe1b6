import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import { profileOf } from '../../../shared/stored/settings';
import { headToHead } from '../../../shared/stored/versus-results';
import { type Device, KEYBOARD } from '../../input/devices';
import { commandOf } from '../../input/menu-commands';
import { personOf, versusConfig } from '../../play/game-config';
import { freeProfile } from '../../play/start-game';
import { playGame } from '../game/show-game';
import { focusOn } from '../menu-navigation';
import { useListener } from '../route-context';
import { useServices } from '../services';
import { Prompt } from '../widgets/button-prompt';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser } from '../widgets/stepper';
import { Handicap, MatchOptions } from './match-options';
import { type Entrant, SeatCard } from './seat-card';

export function Lobby(): VNode {
  const services = useServices();
  const { settings, library, router, input } = services;
  const { profiles } = settings.value;
  const [joined, setJoined] = useState<readonly (Entrant | null)[]>([null, null]);
  const [selected, select] = useState(0);
  const seats = joined.map((entrant) =>
    entrant?.device.kind === 'pad' && !input.pads.includes(entrant.device) ? null : entrant,
  );
  const entrants = seats.filter((entrant) => entrant !== null);
  const full = entrants.length === seats.length;
  const seatAt = (seat: number, entrant: Entrant | null): void => setJoined(seats.with(seat, entrant));
  const join = (device: Device): void =>
    seatAt(seats.indexOf(null), {
      device,
      profile: freeProfile(
        settings,
        entrants.map(({ profile }) => profile),
      ).id,
    });
  const seatOf = (device: Device): number => seats.findLastIndex((entrant) => entrant?.device === device);

  useListener(({ device, pressed }) => {
    const confirms = pressed.some((control) =>
      ['confirm', 'start'].includes(commandOf(device, control) ?? ''),
    );
    if (full || !confirms || seatOf(device) >= 0) return false;
    join(device);
    return true;
  });
  useLayoutEffect(() => focusOn(document.querySelector<HTMLElement>('.lobby .item')), [entrants.length]);

  const start = (): void => {
    const seating = entrants.map(({ device }) => device);
    const players = entrants.map(({ profile }) => personOf(profileOf(settings.value, profile)));
    playGame(services, versusConfig(settings.value, players, seating));
  };
  const seatRows = (entrant: Entrant, seat: number): VNode => {
    const others = entrants.filter((other) => other !== entrant).map(({ profile }) => profile);
    return (
      <div key={seat} class="menu" onFocusIn={() => select(seat)}>
        <Chooser
          label={t(seat === 0 ? 'Left player' : 'Right player')}
          options={profiles.filter(({ id }) => !others.includes(id))}
          value={profileOf(settings.value, entrant.profile)}
          show={({ name }) => name}
          onChange={({ id }) => seatAt(seat, { ...entrant, profile: id })}
        />
        <Handicap label={t(seat === 0 ? 'Left handicap' : 'Right handicap')} profile={entrant.profile} />
      </div>
    );
  };
  const mine = seatOf(input.device);
  const newPlayer = (): void =>
    router.open({
      screen: 'name-entry',
      title: t('New player'),
      name: '',
      taken: profiles,
      done(name) {
        const { id } = settings.addProfile(name);
        const seat = mine >= 0 ? mine : selected;
        const entrant = seats[seat];
        if (entrant) seatAt(seat, { ...entrant, profile: id });
      },
    });
  const tally = full
    ? headToHead(
        library.value.duels,
        entrants.map(({ profile }) => profile),
      )
    : null;
  const keyboardLabel = t(seatOf(KEYBOARD) >= 0 ? 'Share the keyboard' : 'Join with the keyboard');

  return (
    <Screen
      title={t('Two players')}
      prompts={
        mine >= 0 && <Prompt command="extra" label={t('Leave seat')} onClick={() => seatAt(mine, null)} />
      }
    >
      <div class="columns">
        <div class="menu scrolls">
          <Item
            label={full ? t('Start') : keyboardLabel}
            command={full ? 'start' : undefined}
            onClick={full ? start : () => join(KEYBOARD)}
          />
          {seats.map((entrant, seat) => entrant && seatRows(entrant, seat))}
          <MatchOptions />
          <Item label={t('New player')} onClick={newPlayer} />
        </div>
        <aside class="pane">
          {seats.map((_, seat) => (
            <SeatCard key={seat} seats={seats} seat={seat} wins={tally?.[seat]} />
          ))}
        </aside>
      </div>
    </Screen>
  );
}
