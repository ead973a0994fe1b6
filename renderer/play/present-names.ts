import { customRules } from '../../shared/content/rulesets/custom';
import type { Participant, Replay } from '../../shared/stored/replay';
import { ownersOf } from '../../shared/stored/score-names';
import type { Stores } from '../state/stores';

/** A saved game, with the names that its players and its custom rules have now. */
export function withPresentNames({ settings, library }: Stores, replay: Replay): Replay {
  const { profiles, customs } = settings.value;
  const { games, duels, extras } = library.value;
  const { players, setup } = replay;

  function nameOf(player: Participant): string {
    const { name } = settings.profileFor(player);
    if (player.cpu > 0 || profiles.some(({ id }) => id === player.profile)) return name;
    // After a restart, only a deleted player's results know the last name that they had.
    const owners = [...games, ...duels.flatMap((duel) => duel.players), ...extras.flatMap(ownersOf)];
    return owners.find(({ profile }) => profile === player.profile)?.name ?? name;
  }

  const sets = customs.filter(({ name, options }) => customRules(name, options).id === setup.rules.id);
  const set = sets.find(({ name }) => name === setup.rules.name) ?? sets[0];
  return {
    ...replay,
    players: players.map((player) => ({
      ...player,
      name: nameOf(player),
      avatar: settings.profileFor(player).avatar ?? player.avatar,
    })),
    setup: set ? { ...setup, rules: { ...setup.rules, name: set.name } } : setup,
  };
}
