import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { modern } from '../../shared/content/rulesets/modern';
import { playTo } from '../../shared/engine/recording';
import { cloneMatch } from '../../shared/engine/state';
import { buildTimeline, seek } from '../../shared/replay/timeline';
import { roll, seeded } from '../../shared/rules/random';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import { MINUTE, MS } from '../../shared/time';
import { range } from '../../shared/util';
import { folderWith } from '../main/temp-folder';
import { CAREFUL, cpuGame } from '../support/cpu-game';
import { firstTo, versusFor } from '../support/engine';
import { openLibrary } from '../support/library';
import { atOnce, replayOf } from '../support/replays';

test('a ten-minute match, watched twice and sought in 100 times, is the same at each moment, and its file is unchanged', async () => {
  const { setup, log, match } = cpuGame(
    versusFor(modern, [{}, {}], { mode: { ...firstTo(9), levels: 5_000_000 } }),
    {
      levels: [4, 5],
      options: CAREFUL,
      enough: ({ time }) => time >= 10 * MINUTE,
    },
  );
  expect([match.phase === 'over', match.round > 1]).toEqual([false, true]);
  const folder = folderWith({});
  const { games, records } = openLibrary(folder);
  const played = replayOf(setup, log);
  await games.end(played);
  const file = () => readFileSync(join(folder, 'replays', `${played.id}.twreplay`));
  const before = file();

  const timeline = await buildTimeline(recordingOf((await records.replay(played.id)) as Replay), atOnce);
  const random = seeded(1, 0);
  const moments = range(1, 100).map(() => roll(random, timeline.end / MS) * MS);
  const watch = () => {
    const cursor = seek(timeline, 0);
    return new Map(
      moments
        .toSorted((a, b) => a - b)
        .map((time) => (playTo(timeline, cursor, time), [time, cloneMatch(cursor.match).seats])),
    );
  };
  const first = watch();
  expect(watch()).toEqual(first);
  for (const time of moments) expect(seek(timeline, time).match.seats).toEqual(first.get(time));
  expect([file().equals(before), before.length < 100_000]).toEqual([true, true]);
}, 60_000);
