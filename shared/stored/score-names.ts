// Keeps the names in the scores in step with the language, and with the players and custom rules in the settings.
import { modeName, rulesName } from '../content/display-names';
import { RULESET_OPTIONS } from '../content/rulesets';
import { customRules } from '../content/rulesets/custom';
import { t } from '../messages/translate';
import { at } from '../util';
import { playerName } from './player-name';
import type { Replay } from './replay';
import type { Entry, Owner } from './score-entry';
import type { GameSummary, Scores, UnrankedReplay } from './scores';
import type { Settings } from './settings';
import type { VersusResult } from './versus-results';

export type Named = Pick<Settings, 'profiles' | 'customs'>;

/** Changes when `withCurrentNames` may give another result, and not with a player's other settings. */
export const namesKey = ({ profiles, customs }: Named): string =>
  JSON.stringify([profiles.map(({ id, name }) => [id, name]), customs]);

/** Returns `items` itself if `change` returned every item as it was. */
function mapChanged<T>(items: readonly T[], change: (item: T, index: number) => T): readonly T[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

/** Returns `value` itself if it already has these fields. */
const patched = <T extends object>(value: T, patch: Partial<T>): T =>
  (Object.keys(patch) as (keyof T)[]).every((key) => value[key] === patch[key])
    ? value
    : { ...value, ...patch };

export const ownersOf = ({ names, profiles }: UnrankedReplay): Owner[] =>
  names.map((name, seat) => ({ profile: profiles[seat] ?? '', name }));

/** As `Marathon · Modern`. Only an entry from version 1 whose replay is lost has no ids to go by. */
export function unrankedTitle({ summary, title }: UnrankedReplay): string {
  if (!summary) return title || t('Replay');
  const mode = modeName({ id: summary.mode, name: summary.modeName || summary.mode });
  return `${mode} · ${rulesName({ id: summary.rules, name: summary.rulesName })}`;
}

/** The id for a name from version 1 that was nobody's profile. */
const guestId = (name: string): string => `guest:${name}`;

/** What starts the id of a player who joined a match from another machine. */
export const NETWORK_GUEST = 'guest-';

/** Whether the id never was a profile's on this machine. */
export const isGuest = (profile: string): boolean =>
  profile.startsWith(guestId('')) || profile.startsWith(NETWORK_GUEST);

/** A match from version 1 has only the English name of its rules. */
const rulesIdOf = (duel: VersusResult): string =>
  duel.rules || (RULESET_OPTIONS.find(({ rules }) => rules.name === duel.rulesName)?.rules.id ?? '');

/**
 * Gives each result its player's and its rules' present name, and links a result that has only a name to the
 * player of that name. Returns `scores` itself if nothing changes.
 */
export function withCurrentNames<S extends Scores>(scores: S, { profiles, customs }: Named): S {
  const names = new Map(profiles.map(({ id, name }) => [id, name]));
  const ids = new Map(profiles.toReversed().map(({ id, name }) => [name.normalize(), id]));
  const setNames = new Map<string, string[]>();
  for (const { name, options } of customs) {
    const { id } = customRules(name, options);
    setNames.set(id, [...(setNames.get(id) ?? []), name]);
  }

  function currentOwner({ profile, name }: Owner): Owner {
    const id = profile || (ids.get(name.normalize()) ?? guestId(name));
    return { profile: id, name: names.get(id) ?? playerName({ profile: id, name }) };
  }

  /** Sets with the same options share an id, so a name that is still one of theirs stays. */
  function withRulesName<T extends Pick<GameSummary, 'rules' | 'rulesName'>>(entry: T): T {
    const sharing = setNames.get(entry.rules);
    return !sharing || sharing.includes(entry.rulesName) ? entry : { ...entry, rulesName: at(sharing, 0) };
  }

  function withOwner<T extends Owner>(entry: T): T {
    const owner = currentOwner(entry);
    return owner.profile === entry.profile && owner.name === entry.name ? entry : { ...entry, ...owner };
  }

  function currentExtra(extra: UnrankedReplay): UnrankedReplay {
    const owners = extra.imported ? ownersOf(extra) : ownersOf(extra).map(currentOwner);
    const seatNames = mapChanged(extra.names, (_, seat) =>
      playerName({ ...at(owners, seat), cpu: extra.summary?.cpus[seat] }),
    );
    if (extra.imported) return patched(extra, { names: seatNames });
    const linked = owners.every(({ profile }, seat) => profile === extra.profiles[seat]);
    return patched(extra, {
      profiles: linked ? extra.profiles : owners.map(({ profile }) => profile),
      names: seatNames,
      summary: extra.summary && withRulesName(extra.summary),
    });
  }

  return patched<Scores>(scores, {
    games: mapChanged(scores.games, (game) => withRulesName(withOwner(game))),
    duels: mapChanged(scores.duels, (duel) =>
      withRulesName(patched(duel, { rules: rulesIdOf(duel), players: mapChanged(duel.players, withOwner) })),
    ),
    extras: mapChanged(scores.extras, currentExtra),
  }) as S;
}

/** A stored replay with the players and the name of the rules that its entry in the scores has now. */
export function withEntryNames(replay: Replay, { games, duels, extras }: Scores): Replay {
  const isIt = ({ id }: Entry): boolean => id === replay.id;
  const [game, duel, extra] = [games.find(isIt), duels.find(isIt), extras.find(isIt)];
  const owners: readonly Owner[] = game
    ? [game]
    : (duel?.players ?? (extra && !extra.imported ? ownersOf(extra) : []));
  const { setup } = replay;
  const entry = game ?? duel ?? extra?.summary;
  return {
    ...replay,
    players: replay.players.map((player, seat) => {
      const { profile, name } = owners[seat] ?? player;
      return { ...player, profile, name: playerName({ ...player, name }) };
    }),
    setup: {
      ...setup,
      rules: { ...setup.rules, name: entry?.rules === setup.rules.id ? entry.rulesName : setup.rules.name },
    },
  };
}
