import { modern } from '../../shared/content/rulesets/modern';
import { versusMode } from '../../shared/content/versus-mode';
import type { Match } from '../../shared/engine/state';
import type { Ruleset } from '../../shared/rules/ruleset';
import { cpuProfile } from '../../shared/stored/profiles';
import { SECOND } from '../../shared/time';
import { CAREFUL, cpuGame } from './cpu-game';
import { type Rival, versusFor } from './engine';
import { replayOf } from './replays';

const NAMES = ['Ana', 'Kit', 'Zoë', 'Bartholomew'];

interface BigMatch {
  seats: number;
  /** They have the first seats. */
  people: number;
  rules?: Ruleset;
  rivals?: Rival[];
  enough?: (match: Match) => boolean;
}

/** A replay of a match of many seats, with Even out on. CPUs press the people's buttons too. */
export function bigMatch({ seats, people, rules = modern, rivals = [], enough }: BigMatch) {
  const levels = Array.from({ length: seats }, (_, seat) => 9 - (seat % 4));
  const given = versusFor(
    rules,
    levels.map((_, seat) => rivals[seat] ?? {}),
    { mode: versusMode(rules, 2, { targeting: 'turns', evenOut: true }) },
  );
  const { setup, log, match } = cpuGame(given, {
    levels,
    options: { ...CAREFUL, nodes: 60 },
    enough: enough ?? (({ time }) => time >= 10 * SECOND),
  });
  const players = levels.map((cpu, seat) =>
    seat < people
      ? { profile: `p${seat}`, name: NAMES[seat], cpu: 0, avatar: null }
      : { profile: cpuProfile(cpu).id, name: cpuProfile(cpu).name, cpu, avatar: null },
  );
  return replayOf(
    setup,
    log,
    { players, id: `match-${seats}-${people}-${rules.width}-${match.time}` },
    match.time,
  );
}
