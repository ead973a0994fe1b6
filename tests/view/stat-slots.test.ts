import { expect, test } from 'vitest';
import { statSlots } from '../../renderer/ui/game/stat-slots';
import { marathon, resolveMode, rulesetsFor, SOLO_MODES, stages, survival } from '../../shared/content/modes';
import { RULESET_OPTIONS } from '../../shared/content/rulesets';
import { arcade } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { league } from '../../shared/content/rulesets/league';
import { versusMode } from '../../shared/content/versus-mode';
import { setupFor, versusFor } from '../support/engine';

const versus = (rules) => versusFor(rules, undefined, { mode: versusMode(rules, 2) });
const solo = (rules, mode = marathon) => setupFor(rules, { mode: mode.traits(0) });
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
  ['GRADE level/sectionEnd lines time pieces score', solo(arcade)],
  ['GRADE level lines pieces score sent', versus(arcade)],
  ['grade level/sectionEnd TIME nextRow pieces score', solo(arcade, survival)],
  ['streak level lines time pieces score', solo(league)],
  ['streak lines pieces sent', versus(league)],
  ['streak level lines pieces sent', versus(customRules('Mine', { ...DEFAULT_OPTIONS, attack: 'league' }))],
  ['stage lines time piecesLeft score', solo(blast, stages)],
])('%s are shown, the largest in capitals', (names, setup) => {
  const shown = slotsOf(setup).filter(({ hidden }) => !hidden);
  expect(
    shown.map(({ name, main, of }) => (main ? name.toUpperCase() : of ? `${name}/${of}` : name)).join(' '),
  ).toBe(names);
});
