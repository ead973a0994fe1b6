import { versusMode } from '../../../shared/content/versus';
import { createMatch } from '../../../shared/engine/match';
import type { Ruleset } from '../../../shared/rules/ruleset';
import type { Duel } from '../../../shared/stored/duels';
import { bindingsOf, type Profile } from '../../../shared/stored/profiles';
import { profileOf } from '../../../shared/stored/settings';
import { at } from '../../../shared/util';
import { call } from '../../bridge';
import { randomSeed } from '../../play/seed';
import { schemeOf, type Seating } from '../../play/seating';
import { update, type App } from '../app';
import { runGame } from '../game/run';
import type { Player } from '../players';
import { DuelResults } from './duel-results';

function seatedPlayer(app: App, seating: Seating, seat: number, id: string): Player {
  const profile = (): Profile => profileOf(app.settings, id);
  return {
    profile,
    driver: (device) => (device === seating[seat] ? bindingsOf(profile(), schemeOf(seating, seat)) : null),
  };
}

/** `profiles` are ids, by seat. */
export function startVersus(app: App, rules: Ruleset, seating: Seating, profiles: readonly string[]): void {
  const { rounds, handicaps } = app.settings.versus;
  const players = profiles.map((id, seat) => seatedPlayer(app, seating, seat, id));
  const seats = players.map(({ profile }) => ({
    handling: profile().handling,
    handicap: handicaps[profile().id] ?? 0,
  }));
  const match = createMatch({ rules, mode: versusMode(rules, rounds), seed: randomSeed(), seats });
  const again = (): void => startVersus(app, rules, seating, profiles);
  runGame(app, {
    title: `Versus · ${rules.name}`,
    match,
    log: [],
    players,
    seating,
    again,
    ended() {
      const duel: Duel = {
        id: crypto.randomUUID(),
        date: new Date().toISOString(),
        rulesName: rules.name,
        players: players.map(({ profile }, seat) => ({
          profile: profile().id,
          name: profile().name,
          wins: at(match.wins, seat),
        })),
      };
      if (match.phase === 'over') {
        update(app, { duels: [...app.duels, duel] });
        void call('recordDuel', duel);
      }
      return () => <DuelResults duel={duel} match={match} again={again} />;
    },
  });
}
