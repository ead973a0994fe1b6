import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { parseScenario } from '../../build/scenario/format';
import { playScenario } from '../../build/scenario/play';

const folder = mkdtempSync(join(tmpdir(), 'tumblewell-scenario-'));
afterAll(() => rmSync(folder, { recursive: true }));

const line = (fields: object): string =>
  JSON.stringify({ name: 'drop', rules: 'modern', queue: 'IO', moves: ['hard'], ...fields });

/** Runs the command as npm does when it is typed in `folder`. A null file is named but not written. */
function run(files: Record<string, string | Buffer | null>) {
  for (const [name, bytes] of Object.entries(files)) if (bytes) writeFileSync(join(folder, name), bytes);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'build/scenario/index.ts', ...Object.keys(files)],
    { cwd: join(import.meta.dirname, '../..'), env: { ...process.env, INIT_CWD: folder }, encoding: 'utf8' },
  );
  const lines = (text: string): string[] => text.split('\n').slice(0, -1);
  return { status, outcomes: lines(stdout).map((text): unknown => JSON.parse(text)), errors: lines(stderr) };
}

describe('the command', () => {
  test('prints one line for each scenario, in order, however the files were saved', () => {
    const names = ['é-1', 'é-2'];
    const text = `\ufeff${names.map((name) => line({ name, expect: { score: 38 } })).join('\r\n\r\n')}\r\n`;
    const outcomes = names.map((name) => ({
      name,
      cells: [4, 5].flatMap((x) => [19, 20].map((y) => [x, y])),
      turn: 0,
      board: ['...####...'],
      lines: 0,
      level: 1,
      goal: 10,
      score: 38,
      over: false,
      clears: [{ lines: 0, spin: 'none' }],
      chain: [],
    }));
    expect(run({ 'bom.jsonl': text, 'utf 16.jsonl': Buffer.from(text, 'utf16le') })).toEqual({
      status: 0,
      outcomes: [...outcomes, ...outcomes],
      errors: [],
    });
  });

  test('a file that is not valid text is refused with the fix', () => {
    expect(run({ 'ansi.jsonl': Buffer.from(line({ name: 'é' }), 'latin1') })).toEqual({
      status: 1,
      outcomes: [],
      errors: ['ansi.jsonl: is not valid text. To use it, save it as UTF-8'],
    });
  });

  test('a mismatch goes to standard error and fails the run', () => {
    expect(run({ 'wrong.jsonl': line({ expect: { lines: 0, score: 1 } }) })).toMatchObject({
      status: 1,
      outcomes: [{ score: 38 }],
      errors: ['wrong.jsonl:1: drop: score: expected 1, got 38'],
    });
  });

  test('a missing file and malformed lines are reported by place, and the rest still run', () => {
    const lines = ['{"name":', '', line({ moves: ['jump'] }), line({ board: ['#'] }), line({ name: 'last' })];
    expect(run({ 'absent.jsonl': null, 'bad.jsonl': lines.join('\n') })).toMatchObject({
      status: 1,
      outcomes: [{ name: 'last' }],
      errors: [
        /^absent\.jsonl: .*ENOENT/,
        /^bad\.jsonl:1: /,
        /^bad\.jsonl:3: moves/,
        /^bad\.jsonl:4: board/,
      ].map((pattern) => expect.stringMatching(pattern)),
    });
  });
});

const flatI = { shape: 'I', turn: 0, cells: [0, 1, 2, 3].map((x) => [x, 0]) };

test.each([
  [{ rules: 'nonesuch' }, 'rules'],
  [{ level: 0 }, 'modern starts at 1'],
  [{ queue: 'I?' }, 'no piece "?"'],
  [{ until: 5 }, 'not both'],
  [{ moves: undefined }, 'nothing to play'],
  [{ moves: undefined, keys: [] }, 'needs "until"'],
  [{ moves: undefined, keys: [[-1, 'left', 'press']], until: 5 }, 'keys.0.0'],
  [{ piece: { ...flatI, turn: 1 } }, 'not those of I at turn 1'],
  [{ piece: flatI, board: ['#.........'] }, 'overlap'],
])('%j is refused with a reason', (fields, reason) => {
  expect(() => playScenario(parseScenario(line(fields)))).toThrow(reason);
});

test.each([
  [999, 19],
  [1000, 18],
])('play includes the instant of "until": at %i ms the piece is on row %i', (until, y) => {
  const { cells } = playScenario(parseScenario(line({ moves: undefined, until })));
  expect(cells).toEqual([3, 4, 5, 6].map((x) => [x, y]));
});
