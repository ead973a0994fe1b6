import { expect, test } from 'vitest';
import { statSlots } from '../../renderer/ui/game/stat-slots';
import {
  dig,
  marathon,
  resolveMode,
  rulesetsFor,
  SOLO_MODES,
  sprint,
  stages,
  survival,
} from '../../shared/content/modes';
import { RULESET_OPTIONS } from '../../shared/content/rulesets';
import { arcade } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { league } from '../../shared/content/rulesets/league';
import { modern } from '../../shared/content/rulesets/modern';
import { versusMode } from '../../shared/content/versus-mode';
import { setupFor, versusFor } from '../support/engine';

const versus = (rules) => versusFor(rules, undefined, { mode: versusMode(rules, 2) });
const solo = (rules, mode = marathon, goal = 0) => setupFor(rules, { mode: mode.traits(goal) });
const slotsOf = (setup) => Object.values(statSlots(setup)).flat();

test('the figures that scripts read are in the page once, under every ruleset and mode', () => {
  const setups = [
    ...RULESET_OPTIONS.map(({ rules }) => versus(rules)),
    ...SOLO_MODES.flatMap((mode) =>
      rulesetsFor(mode, RULESET_OPTIONS).map((ruleset) =>
        setupFor(ruleset.rules, { mode: resolveMode(mode, ruleset, undefined) }),
      ),
    ),
  ];
  const wanted = ['level', 'lines', 'pieces', 'score', 'time'];
  for (const setup of setups)
    expect(
      slotsOf(setup)
        .map(({ name }) => name)
        .filter((name) => wanted.includes(name))
        .sort(),
    ).toEqual(wanted);
});

test.each([
  ['SCORE level lines time', solo(modern)],
  ['TIME lines/40 pieces', solo(modern, sprint, 40)],
  ['TIME lines/40 pieces', solo(arcade, sprint, 40)],
  ['DIG time pieces', solo(modern, dig, 10)],
  ['GRADE level/sectionEnd lines score time', solo(arcade, marathon, 999)],
  ['SENT grade level score lines pieces', versus(arcade)],
  ['TIME grade level/sectionEnd nextRow', solo(arcade, survival)],
  ['SCORE streak level lines time', solo(league)],
  ['SENT streak lines pieces', versus(league)],
  ['SENT streak level lines pieces', versus(customRules('Mine', { ...DEFAULT_OPTIONS, attack: 'league' }))],
  ['SCORE stage piecesLeft time', solo(blast, stages)],
])('%s are shown, the largest in capitals', (names, setup) => {
  const shown = slotsOf(setup).filter(({ hidden }) => !hidden);
  expect(
    shown.map(({ name, main, of }) => (main ? name.toUpperCase() : of ? `${name}/${of}` : name)).join(' '),
  ).toBe(names);
});
