import { expect, test } from 'vitest';
import { addFeedback, noFeedback } from '../../renderer/view/seat-feedback';
import { arcade } from '../../shared/content/rulesets/arcade';
import { basic } from '../../shared/content/rulesets/basic';
import { blast } from '../../shared/content/rulesets/blast';
import { classic } from '../../shared/content/rulesets/classic';
import { modern } from '../../shared/content/rulesets/modern';
import { fresh, matchAt, setupFor } from '../support/engine';
import { eventsOf } from '../support/events';

function firstCalloutOnDrop(rules, position, tally = {}) {
  const match = matchAt(setupFor(rules), position);
  const [seat] = match.seats;
  Object.assign(seat.tally, tally);
  const feedback = noFeedback(seat);
  addFeedback(feedback, match, seat, eventsOf(match, ['hard']), false, 0);
  return feedback.callouts[0]?.text;
}

test('the hard-drop button is explained where it does nothing, for the first ten pieces', () => {
  const tip = (rules, pieces = 9) => firstCalloutOnDrop(rules, fresh('T'), { pieces });
  expect([tip(arcade), tip(classic)]).toEqual(Array(2).fill('No hard drop in these rules. Hold soft drop.'));
  expect([tip(arcade, 10), tip(basic), tip(modern)]).toEqual([undefined, undefined, undefined]);
});

test.each([
  ['fills a row with no bomb', ['####..####'], 9, 'That row needs a bomb to clear.'],
  ['does so after ten lines', ['####..####'], 10, undefined],
  ['fills a row with a bomb', ['*###..####'], 0, undefined],
  ['lands on a row that already waits', ['##########'], 0, undefined],
])('under Blast, a piece that %s', (_, board, lines, tip) => {
  expect(firstCalloutOnDrop(blast, { board, queue: 'O', bombs: '0' }, { lines })).toBe(tip);
});
