import { expect, test } from 'vitest';
import { playRandomMatches } from './random-match';

test('matches of 2 to 8 seats never split, through delay, jitter, stalls, reconnections and draws', async () => {
  const totals = await playRandomMatches(12);
  expect(Object.entries(totals).filter(([, count]) => count === 0)).toEqual([]);
}, 120_000);
