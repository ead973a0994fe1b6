import * as v from 'valibot';
import { expect, test } from 'vitest';
import { resolveChoice, rulesetOptions } from '../../renderer/play/mode-choice';
import { CARD_PICTURES } from '../../renderer/ui/setup/card-pictures';
import { PLAY_CARDS } from '../../shared/content/play-cards';
import { SETTINGS } from '../../shared/stored/settings';

const settings = v.parse(SETTINGS.schema, {});

test('every card has a picture', () => {
  expect(Object.keys(CARD_PICTURES)).toEqual(PLAY_CARDS.map(({ id }) => id));
});

test.each([
  ['master', 'cascade', { mode: 'marathon', rules: 'arcade', goal: 999 }],
  ['stages', 'cascade', { mode: 'stages', rules: 'blast', goal: 0 }],
  ['sprint', 'cascade', { mode: 'sprint', rules: 'cascade', goal: 40 }],
  ['unknown', 'unknown', { mode: 'marathon', rules: 'modern', goal: 150 }],
])('the card %s, with %s chosen, plays for the table %j', (mode, rules, table) => {
  expect(resolveChoice({ ...settings.choice, mode, rules }, rulesetOptions(settings)).table).toEqual(table);
});
