import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseStored } from '../../main/files/read';
import { parseReplay } from '../../main/library/replay-files';
import { seatSetup } from '../../shared/engine/setup';
import { EMPTY_START } from '../../shared/engine/start-position';
import { buildTimeline } from '../../shared/replay/timeline';
import { type Format, storedText } from '../../shared/stored/file-format';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import { withResult } from '../../shared/stored/score-updates';
import { SCORES } from '../../shared/stored/scores';
import { SETTINGS } from '../../shared/stored/settings';
import { UNFINISHED } from '../../shared/stored/unfinished';
import { mashing } from '../engine/random-play';
import { RULESETS, setupFor, versusFor } from '../support/engine';
import { atOnce, bytesOf, mashedReplay, replayOf } from '../support/replays';

const GAME = mashedReplay(1);
const TEXT = String(bytesOf(GAME));
const withRules = (change: object) =>
  bytesOf({ ...GAME, setup: { ...GAME.setup, rules: { ...GAME.setup.rules, ...change } } });

const withStart = (change: object) =>
  bytesOf({
    ...GAME,
    setup: { ...GAME.setup, seats: [seatSetup({ start: { ...EMPTY_START, ...change } })] },
  });

/** An unknown field that takes the file to this depth. */
const nested = (depth: number) =>
  Buffer.from(TEXT.replace('{', `{"note":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)},`));

test.each([65, 1500, 20_000, 7_000_000])(
  'a replay nested %d deep is refused, and the limit is named',
  (depth) => {
    expect(parseReplay(nested(depth))).toBe(
      'The file is nested more than 64 levels deep, which is the limit.',
    );
  },
);

test('a replay at the limit of nesting is read, also among the unfinished games', () => {
  const replay = parseReplay(nested(64)) as Replay;
  const unfinished = { ...v.parse(UNFINISHED.schema, {}), ended: [replay] };
  expect(parseStored(UNFINISHED, Buffer.from(storedText(UNFINISHED, unfinished)))).toMatchObject({
    value: { ended: [GAME] },
  });
});

test('brackets in a name are not nesting', () => {
  const named = { ...GAME, players: [{ profile: 'a\\', name: `"${'['.repeat(100)}`, cpu: 0 }] };
  expect(parseReplay(bytesOf(named))).toEqual(named);
});

const NEWER = 'The replay was made by a newer version of Tumblewell. Update the game to watch it.';

test.each<[string, () => Uint8Array]>([
  ['The file is empty.', () => Buffer.from('')],
  ['The file is cut short or garbled.', () => Buffer.from(TEXT.slice(0, 500))],
  [
    'The file is not valid text. To use it, save it as UTF-8.',
    () => Buffer.from(TEXT.replace('"name":"', '"name":"é'), 'latin1'),
  ],
  ['The file is not a Tumblewell replay.', () => Buffer.from('\x89PNG')],
  ['The file is not a Tumblewell replay.', () => Buffer.from('{"version":2,"profiles":[]}')],
  [NEWER, () => bytesOf({ ...GAME, version: 99 })],
  [NEWER, () => withRules({ portals: true })],
  [NEWER, () => withRules({ scoring: { ...GAME.setup.rules.scoring, portal: 100 } })],
  [NEWER, () => withRules({ randomizer: 'double-bag' })],
  [NEWER, () => withRules({ locking: { kind: 'magnetic' } })],
  ['The file is larger than 16 MB, the limit for a replay.', () => Buffer.alloc(16_000_001)],
  ['The replay lasts more than 48 hours.', () => bytesOf({ ...GAME, end: 1e15 })],
  [
    'The replay has more than 4,000,000 inputs.',
    () => bytesOf({ ...GAME, inputs: ['AA'.repeat(4_000_001)] }),
  ],
  ['The replay has a well more than 30 columns wide.', () => withRules({ width: 1e9 })],
  ['The replay has a well more than 100 rows high.', () => withRules({ height: 1e9 })],
  ['The replay has a piece that does not fit its well.', () => withRules({ buffer: 0 })],
  [
    'The file has a bad value at “setup.rules.speeds.times.0”.',
    () => withRules({ speeds: { kind: 'row-times', times: [0] } }),
  ],
  [
    'The replay starts from a position that does not fit its rules.',
    () => withStart({ rows: [[0, 0, 0, 16]] }),
  ],
  ['The replay starts from a position that does not fit its rules.', () => withStart({ queue: [7] })],
  ['The replay has garbled inputs.', () => bytesOf({ ...GAME, inputs: [...GAME.inputs, ''] })],
  ['The replay has garbled inputs.', () => bytesOf({ ...GAME, end: 1 })],
])('a replay is refused: %s', (why, bytes) => {
  expect(parseReplay(bytes())).toBe(why);
});

test.each<[string, Uint8Array]>([
  ['with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['as UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  [
    're-indented, with CRLF',
    Buffer.from(JSON.stringify(JSON.parse(TEXT), null, '\t').replaceAll('\n', '\r\n')),
  ],
])('a replay saved %s reads the same', (_, bytes) => {
  expect(parseReplay(bytes)).toEqual(GAME);
});

test('a replay with a bad date or name loses only that', () => {
  const read = parseReplay(bytesOf({ ...GAME, date: 5, players: [{ name: [] }] }));
  expect(read).toEqual({ ...GAME, date: '', players: [{ profile: '', name: 'Player', cpu: 0 }] });
});

const anyValue = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.constantFrom(
      0,
      1,
      2,
      3,
      8,
      30,
      100,
      1000,
      -1,
      0.5,
      1e300,
      null,
      '',
      'random',
      'overlap',
      true,
      [],
    ),
  },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
  { weight: 1, arbitrary: fc.constant(undefined) },
);

/** Replaces the value that `turns` lead to, or the last container on the way. */
function replaced(json: unknown, [turn, ...rest]: number[], value: unknown): unknown {
  const keys = typeof json === 'object' && json !== null ? Object.keys(json) : [];
  if (turn === undefined || keys.length === 0) return value;
  const key = keys[turn % keys.length];
  const copy = Object.assign(Array.isArray(json) ? [] : {}, json) as Record<string, unknown>;
  copy[key] = replaced(copy[key], rest, value);
  return copy;
}

/** `route` is the part of the JSON in which values are changed. Bytes are changed anywhere. */
function mutationsOf(text: string, route: string[] = []): fc.Arbitrary<Uint8Array> {
  const change = fc.tuple(fc.array(fc.nat(99), { minLength: 1, maxLength: 7, size: 'max' }), anyValue);
  const values = fc.array(change, { minLength: 1, maxLength: 2 }).map((changes) => {
    const json = JSON.parse(text);
    let node = json;
    const lead = route.map((key) => [Object.keys(node).indexOf(key), (node = node[key])][0]);
    const changed = changes.reduce((old, [turns, value]) => replaced(old, [...lead, ...turns], value), json);
    return Buffer.from(JSON.stringify(changed));
  });
  const bytes = fc
    .tuple(fc.noBias(fc.nat(text.length)), fc.nat(50), fc.uint8Array({ maxLength: 3 }))
    .map(([at, cut, added]) => {
      const whole = Buffer.from(text);
      return Buffer.concat([whole.subarray(0, at), added, whole.subarray(at + cut)]);
    });
  return fc.oneof({ weight: 4, arbitrary: values }, { weight: 1, arbitrary: bytes });
}

test('a mutated replay is refused in words, or else plays to an end', async () => {
  const texts = RULESETS.flatMap((rules) => [setupFor(rules), versusFor(rules)]).map((setup) =>
    String(bytesOf(replayOf(setup, mashing(1, 0, 150)))),
  );
  const routes = [[], ['setup'], ['setup', 'rules'], ['setup', 'rules', 'shapes']];
  const seen = { refused: 0, played: 0 };
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(...texts.flatMap((text) => routes.map((route) => mutationsOf(text, route)))),
      async (bytes) => {
        const replay = parseReplay(bytes);
        if (typeof replay === 'string') expect(replay).toMatch(/^The (file|replay) .*\.$/);
        else
          expect((await buildTimeline(recordingOf(replay), atOnce)).last.time).toBeLessThanOrEqual(
            replay.end * 1000,
          );
        seen[typeof replay === 'string' ? 'refused' : 'played']++;
      },
    ),
    { seed: 6, numRuns: 1500 },
  );
  expect(Math.min(seen.refused, seen.played)).toBeGreaterThan(150);
}, 60_000);

const DUEL = replayOf(versusFor(RULESETS[0]), [], {}, 0);
const SOME_SCORES = [
  GAME,
  { ...DUEL, outcome: { ...DUEL.outcome, over: true } },
  { ...GAME, ranked: false },
].reduce((scores, replay) => withResult(scores, replay, true), v.parse(SCORES.schema, { starred: ['a'] }));
const SOME_SETTINGS = v.parse(SETTINGS.schema, {
  customs: [{ id: 'a' }],
  profiles: [{ bindings: { keyboard: { left: ['KeyA'] } } }],
  pads: { pad: { layout: { b0: 'south' } } },
});

test.each<[string, Format<object>, object]>([
  ['scores', SCORES, SOME_SCORES],
  ['settings', SETTINGS, SOME_SETTINGS],
])('mutated %s are refused, or load as something that saves and loads again whole', (_, format, sample) => {
  fc.assert(
    fc.property(mutationsOf(storedText(format, sample)), (bytes) => {
      const reading = parseStored(format, bytes);
      if (reading.kind !== 'read') return reading.kind === 'later' || reading.kind === 'bad';
      const saved = storedText(format, reading.value);
      const again = parseStored(format, Buffer.from(saved));
      expect(again.kind === 'read' && [again.loss, storedText(format, again.value)]).toEqual([null, saved]);
    }),
    { seed: 6, numRuns: 1000 },
  );
});
