import { expect, test } from 'vitest';
import { csvOf } from '../../main/library/csv';
import { soloResultOf } from '../../shared/stored/score-updates';
import { mashedReplay } from '../support/replays';

const HEADER =
  '\uFEFFdate,name,mode,goal,rules,rules_id,finished,score,time_ms,lines,pieces,start_level,level,' +
  'quads,spins,all_clears,longest_chain,longest_combo,seed,seed_chosen,verified,local_date,gentle,daily\r\n';

test('with no games there is only the header', () => {
  expect(csvOf([])).toBe(HEADER);
});

test('strings are quoted even when empty, and numbers and booleans are not', () => {
  const game = soloResultOf(mashedReplay(1), true);
  const counts = { score: 900, lines: 8, pieces: 30, quads: 2, spins: 0, allClears: 1 };
  const tally = { ...game.tally, ...counts, longestChain: 3, longestCombo: 4 };
  const fields = { date: '', name: 'a\nb', finished: false, time: 1500, startLevel: 5, level: 6, seed: 7 };
  const row =
    '"","a\nb","marathon",150,"Modern","modern",false,900,1500,8,30,5,6,2,0,1,3,4,7,false,true,,false,\r\n';
  expect(csvOf(Array(2).fill({ ...game, ...fields, tally }))).toBe(HEADER + row + row);
});
