import fc from 'fast-check';
import { expect, test } from 'vitest';
import { handlingOf } from '../../shared/bot/cpu-levels';
import { createCpuPlayer, runBots } from '../../shared/bot/cpu-player';
import { placementsOf } from '../../shared/bot/move-generator';
import { initialTurnsOf, type Movement, movementOf, startOf, UNHURRIED } from '../../shared/bot/movement';
import { simplestFirst } from '../../shared/bot/pathfinding';
import { pieceAt, placementOf, spinIn, withSpin } from '../../shared/bot/piece-masks';
import { practiceMode } from '../../shared/content/practice-mode';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import type { MatchEvent } from '../../shared/engine/events';
import { advance } from '../../shared/engine/match';
import { cloneMatch } from '../../shared/engine/state';
import { resolveLock } from '../../shared/rules/lock';
import type { Ruleset } from '../../shared/rules/ruleset';
import { MINUTE } from '../../shared/time';
import { matchAt, RULESETS, setupFor } from '../support/engine';

const TEMPO = { reaction: 0, pressInterval: 2 };
const CUSTOMS = [
  customRules('Arcade turning, every spin', { ...DEFAULT_OPTIONS, turning: 'arcade', spins: 'all' }),
  customRules('Pentomino bombs, every spin', {
    ...DEFAULT_OPTIONS,
    pieces: 'pentominoes',
    gravity: 'cascade',
    bombs: true,
    spins: 'all',
  }),
  customRules('Narrow, clockwise', {
    ...DEFAULT_OPTIONS,
    width: 5,
    height: 8,
    pieces: 'both',
    turning: 'clockwise',
  }),
  customRules('Wide, no lock delay', {
    ...DEFAULT_OPTIONS,
    width: 20,
    gravity: 'cascade',
    lockDelay: 0,
    entry: 'anywhere',
  }),
];

/** Ragged stacks with caves, some of them up to the top of the well, and no full row. */
function anyMatch(rules: Ruleset) {
  const row = fc
    .tuple(
      fc.array(fc.constantFrom('#', '#', '.', '.', '.'), { minLength: rules.width, maxLength: rules.width }),
      fc.nat(rules.width - 1),
    )
    .map(([cells, gap]) => cells.with(gap, '.').join(''));
  const nearlyFull = fc
    .nat(rules.width - 1)
    .map((gap) => '#'.repeat(gap).concat('.').padEnd(rules.width, '#'));
  const board = fc.array(fc.noBias(fc.oneof(row, row, nearlyFull)), {
    maxLength: rules.height - 3,
    size: 'max',
  });
  return fc.tuple(board, fc.noBias(fc.nat())).map(([rows, seed]) => {
    const setup = setupFor(rules, { seed, handling: handlingOf(TEMPO), mode: practiceMode(rules) });
    const match = matchAt(setup, { board: rows, queue: '' });
    advance(match, [{ time: 0, seat: 0, gravity: false }], 0);
    return match;
  });
}

const EVERY = [...RULESETS, ...CUSTOMS].map((rules, seed) => ({ rules, seed }));

test.each(EVERY)(
  '$rules.name: each placement, played by its buttons, gives the predicted board and spin',
  ({ rules, seed }) => {
    let played = 0;
    fc.assert(
      fc.property(anyMatch(rules), (start) => {
        const { board, piece } = start.seats[0];
        if (!piece) throw new Error('No piece entered.');
        for (const placement of placementsOf(board, piece, movementOf(start, start.seats[0], TEMPO))) {
          const match = cloneMatch(start);
          const events: MatchEvent[] = [];
          const cpu = createCpuPlayer(0, TEMPO, (input, _, answer) =>
            answer([{ hold: false, shape: input.piece.shape, placement }]),
          );
          const [seat] = match.seats;
          while (seat.tally.pieces === 0 && match.time < MINUTE) runBots(match, [cpu], cpu.dueAt, [], events);
          const lock = events.find((event) => event.kind === 'lock');
          expect(lock && placementOf(lock.piece, lock.spin)).toBe(placement);
          const { settled } = resolveLock(rules, board, pieceAt(piece.shape, placement));
          expect(seat.chain?.settled ?? seat.board).toEqual(settled);
          played++;
        }
      }),
      { seed, numRuns: 15 },
    );
    expect(played).toBeGreaterThan(50);
  },
);

const anyMovement = fc
  .record({
    firstFall: fc.constantFrom(0, 0, 3, 40),
    fall: fc.constantFrom(0, 0, 0, 1, 2, 5, 40),
    landingLocks: fc.boolean(),
    halfTurns: fc.boolean(),
    initialTurn: fc.boolean(),
  })
  .map((movement): Movement =>
    movement.fall > 0
      ? movement
      : { ...UNHURRIED, firstFall: movement.firstFall, halfTurns: movement.halfTurns },
  );

test.each(EVERY)(
  '$rules.name: under any gravity, the generator finds just what trying every button finds',
  ({ rules, seed }) => {
    fc.assert(
      fc.property(anyMatch(rules), fc.noBias(anyMovement), ({ seats: [{ board, piece }] }, movement) => {
        if (!piece) throw new Error('No piece entered.');
        const tried = initialTurnsOf(movement)
          .flatMap((turn) => startOf(board, piece, movement, turn) ?? [])
          .flatMap((start) => [...simplestFirst(board, { piece: start, spin: 'none' }, movement)])
          .map(({ placement }) => placement);
        // Sorted, the best spin for each set of cells comes last.
        const best = new Map(
          tried.sort((a, b) => a - b).map((placement) => [withSpin(placement, 'none'), placement]),
        );
        const described = (placements: Iterable<number>) =>
          [...placements].map((each) => `${withSpin(each, 'none')} ${spinIn(each)}`).sort();
        expect(described(placementsOf(board, piece, movement))).toEqual(described(best.values()));
      }),
      { seed, numRuns: 150 },
    );
  },
);
