import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { MatchEvent } from '../../shared/engine/events';
import { advance } from '../../shared/engine/match';
import { cloneMatch } from '../../shared/engine/state';
import { cellsOf } from '../../shared/rules/piece';
import { SECOND } from '../../shared/time';
import { at, range } from '../../shared/util';
import {
  boardOf,
  cellsLost,
  countCells,
  type Played,
  playScript,
  RULESETS,
  type Script,
} from '../support/engine';
import { anyScript } from './random-play';

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Everything that play can change. As text, it compares quickly and cannot be changed afterwards. */
const snapshot = ({ match, events }: Pick<Played, 'match' | 'events'>): string =>
  JSON.stringify({ ...match, setup: null, events }, (key, value) =>
    key === 'shape' ? [value.name, value.bombs?.cells] : value,
  );

const GAMES = 15;
const anyPicks = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 30, size: 'max' });

describe.each(RULESETS.map((rules, seed) => ({ rules, seed })))('$rules.name', ({ rules, seed }) => {
  // Making games costs more than playing them, so the properties share one set, with some numbers to choose by.
  const games = fc
    .sample(fc.tuple(fc.noBias(anyScript(rules)), anyPicks), { seed, numRuns: GAMES })
    .map(([script, picks]) => ({ script, whole: playScript(script), picks }));

  function forGames(property: (script: Script, whole: Played, picks: number[]) => void, count = GAMES): void {
    for (const { script, whole, picks } of games.slice(0, count)) property(script, whole, picks);
  }

  test('enough of the games clear rows', () => {
    expect(games.filter(({ whole }) => whole.seat.tally.lines > 0).length).toBeGreaterThanOrEqual(GAMES / 5);
  });

  test('how time is sliced never changes the result', () => {
    forGames((script, whole, picks) => {
      const instants = [...whole.events, ...script.inputs].map(({ time }) => time);
      const anywhere = picks.map((pick) => pick % script.until);
      const onEdges = instants.flatMap((time) => [Math.max(0, time - 1), time, time, time + 1]);
      expect(snapshot(playScript(script, anywhere))).toBe(snapshot(whole));
      expect(snapshot(playScript(script, onEdges))).toBe(snapshot(whole));
    });
  });

  test('one script gives the same state and time at 30, 59.94, 60, 144 and 240 Hz', () => {
    const sameAtEachRate = (script: Script, whole: Played): void => {
      for (const hz of [30, 59.94, 60, 144, 240]) {
        const frames = range(1, Math.floor((script.until / SECOND) * hz)).map((n) =>
          Math.round((n * SECOND) / hz),
        );
        expect(snapshot(playScript(script, frames)), `${hz} Hz`).toBe(snapshot(whole));
      }
    };
    forGames(sameAtEachRate, 3);
  });

  test('a clone made mid-game plays on to the same result, and leaves the original alone', () => {
    forGames((script, whole, picks) => {
      // Just after something happened, so that clears and delays are caught under way.
      const happened = whole.events[at(picks, 0) % whole.events.length]?.time ?? 0;
      const cut = Math.min(happened + 1, script.until);
      const later = script.inputs.filter(({ time }) => time > cut);
      const original = playScript({
        ...script,
        inputs: script.inputs.filter(({ time }) => time <= cut),
        until: cut,
      });
      const before = snapshot(original);
      for (const match of [cloneMatch(original.match), original.match]) {
        expect(snapshot(original)).toBe(before);
        const events: MatchEvent[] = [...original.events];
        advance(match, later, script.until, events);
        expect(snapshot({ match, events })).toBe(snapshot(whole));
      }
    });
  });

  test('a setup and log that went through JSON give the same result', () => {
    expect(throughJson(rules)).toEqual(rules);
    forGames((script, whole) => {
      expect(snapshot(playScript(throughJson(script)))).toBe(snapshot(whole));
    });
  });

  test('cells are conserved, apart from those cleared or blown up', () => {
    // Under these rules cells that lock above the well are dropped, and the last piece covers others.
    const overlaps = rules.topOut === 'overlap';
    forGames((script, whole) => {
      const atStart = countCells(boardOf(script.setup.rules, script.position.board));
      const cuts = whole.events
        .filter(({ kind }) => kind === 'lock' || kind === 'award')
        .map(({ time }) => time + 1);
      playScript(script, cuts, ({ seat, events }) => {
        if (overlaps && seat.status === 'toppedOut') return;
        const locked = events
          .flatMap((event) => (event.kind === 'lock' ? cellsOf(event.piece) : []))
          .filter(([, y]) => !overlaps || y < rules.height);
        // A step under way is counted already, but its cells are still on the board.
        const steps = events.flatMap((event) => (event.kind === 'award' && event.step) || []);
        const lost = steps
          .slice(0, seat.chain ? -1 : undefined)
          .reduce((sum, step) => sum + cellsLost(step), 0);
        expect(countCells(seat.board)).toBe(atStart + locked.length - lost);
      });
    });
  });
});
