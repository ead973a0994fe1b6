import { noEffects } from '../../renderer/view/effects';
import { drawHold, drawNext } from '../../renderer/view/hold-and-next';
import type { CellStyle } from '../../renderer/view/render-options';
import { drawPlacement } from '../../renderer/view/review-diagram';
import { addFeedback, noFeedback } from '../../renderer/view/seat-feedback';
import { type CellVariant, SKIN, spriteOf } from '../../renderer/view/skins';
import { drawStack } from '../../renderer/view/stack';
import { drawWell } from '../../renderer/view/well';
import { dig, resolveMode, showcaseMode } from '../../shared/content/modes';
import { PENTOMINOES } from '../../shared/content/pentominoes';
import { rulesetOption } from '../../shared/content/rulesets';
import { blast } from '../../shared/content/rulesets/blast';
import { cascade } from '../../shared/content/rulesets/cascade';
import { league } from '../../shared/content/rulesets/league';
import { TETROMINOES } from '../../shared/content/tetrominoes';
import type { MatchEvent } from '../../shared/engine/events';
import { BUTTON, type Button } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import { seatSetup } from '../../shared/engine/setup';
import { parseStart, type StartText } from '../../shared/engine/start-text';
import { emptyBoard, GARBAGE, NO_BOMB, RIGHT, SMALL_BOMB } from '../../shared/rules/board';
import { readBoard } from '../../shared/rules/board-text';
import { cellsOf, dropped, moved } from '../../shared/rules/piece';
import type { Ruleset } from '../../shared/rules/ruleset';
import { range } from '../../shared/util';
import { eventsOf } from '../support/events';
import { differing, dot, LUMA, newCanvas, pixelsOf } from './pixels';

const CELL = 24;
const PLAIN = { skin: 'slab', patterns: 'subtle', chainPreview: false } as const;

/** On linear RGB. The last three are Machado, Oliveira and Fernandes (2009), at full severity. */
const VISIONS = {
  greyscale: [LUMA, LUMA, LUMA],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

const seenWith = (matrix: number[][], pixels: number[][]) =>
  pixels.map((rgb) => matrix.map((row) => Math.max(0, dot(row, rgb)) ** (1 / 2.2)));

/** Pairs of cells, as small as a well draws them, of which under 3% of the pixels differ by a tenth of the range. */
export function lookalikes(style: CellStyle) {
  const pieces = [...TETROMINOES, ...PENTOMINOES];
  const kinds: [string, number, CellVariant][] = [
    ...pieces.map(({ name, colour }): [string, number, CellVariant] => [
      `${name} (${colour})`,
      colour,
      'solid',
    ]),
    ['garbage', GARBAGE, 'solid'],
    ['ghost', pieces[0].colour, 'ghost'],
  ];
  const cells = kinds.map(([, colour, finish]) =>
    pixelsOf(spriteOf(style, CELL, colour, 0, finish), CELL, CELL, SKIN[style.skin].well),
  );
  return Object.entries(VISIONS).flatMap(([vision, matrix]) => {
    const seen = cells.map((pixels) => seenWith(matrix, pixels));
    return seen.flatMap((a, first) =>
      seen.flatMap((b, second) =>
        second > first && differing(a, b) < 0.03 * CELL * CELL
          ? [`${vision}: ${kinds[first][0]}, ${kinds[second][0]}`]
          : [],
      ),
    );
  });
}

/** Draws a game at 60 frames a second, and gives the frames in which the well grew suddenly brighter. */
export function flashes(seed: number, turns: { buttons: Button[]; waitMs: number }[]) {
  const mode = resolveMode(dig, rulesetOption(cascade, ''), undefined);
  const match = createMatch({
    rules: cascade,
    mode,
    seed,
    seats: [seatSetup()],
  });
  const canvas = Object.assign(document.createElement('canvas'), { width: 114, height: 223 });
  const feedback = noFeedback(match.seats[0]);
  const found: number[] = [];
  let [frame, before] = [0, Infinity];
  for (const { buttons, waitMs } of turns) {
    let taps = buttons.flatMap((button) =>
      [BUTTON[button], 0].map((held) => ({ time: match.time, seat: 0, held })),
    );
    for (const end = frame + 3 + waitMs / 16; frame < end; frame++, taps = []) {
      const events: MatchEvent[] = [];
      advance(match, taps, frame * 16_667, events);
      addFeedback(feedback, match, match.seats[0], events, false, frame * 16.667);
      drawWell(canvas, match, match.seats[0], PLAIN, feedback.effects, frame * 16.667);
      const pale = pixelsOf(canvas, 57, 111, 'black').filter((rgb) => Math.min(...rgb) > 0.4).length;
      if (pale - before > 60) found.push(frame);
      before = pale;
    }
  }
  return { frames: found, longestChain: match.seats[0].tally.longestChain };
}

/** Of any end of a piece with a small bomb and any without, in any vision: the least share of pixels that differ by a quarter of the range. */
export function leastBombContrast(style: CellStyle, size: number, variant: CellVariant) {
  const colours = [GARBAGE, ...[...TETROMINOES, ...PENTOMINOES].map(({ colour }) => colour)];
  const cellsWith = (bomb: number) =>
    colours.map((colour) =>
      pixelsOf(spriteOf(style, size, colour, RIGHT, variant, bomb), size, size, SKIN[style.skin].well),
    );
  const [bombs, plain] = [cellsWith(SMALL_BOMB), cellsWith(NO_BOMB)];
  let least = Infinity;
  for (const matrix of Object.values(VISIONS)) {
    const others = plain.map((pixels) => seenWith(matrix, pixels));
    for (const bomb of bombs.map((pixels) => seenWith(matrix, pixels)))
      least = Math.min(least, ...others.map((other) => differing(bomb, other, 0.25)));
  }
  return least / size ** 2;
}

const matchFrom = (rules: Ruleset, start: StartText) =>
  createMatch({
    rules,
    mode: showcaseMode(rules),
    seed: 1,
    seats: [seatSetup({ start: parseStart(rules, start) })],
  });

/** How many pixels of each picture change when the pieces' one bomb is in another of their cells. */
export function bombsMoved() {
  const [first, second] = ['000', '333'].map((bombs) => {
    const match = matchFrom(blast, { board: [], queue: 'TLS', bombs });
    eventsOf(match, ['hold']);
    const [seat] = match.seats;
    const pictureOf = (draw: (canvas: HTMLCanvasElement) => void) => {
      const canvas = newCanvas(114, 224);
      draw(canvas);
      return pixelsOf(canvas, 114, 224, 'black');
    };
    const well = pictureOf((canvas) => drawWell(canvas, match, seat, PLAIN));
    const pictures = {
      piece: well.slice(0, well.length / 2),
      ghost: well.slice(well.length / 2),
      hold: pictureOf((canvas) => drawHold(canvas, match, seat, PLAIN)),
      next: pictureOf((canvas) => drawNext(canvas, match, seat, PLAIN)),
      review: pictureOf((canvas) =>
        drawPlacement(canvas, blast, seat.board, dropped(seat.board, seat.piece), PLAIN),
      ),
    };
    eventsOf(match, ['hard']);
    return {
      ...pictures,
      stack: pictureOf((canvas) => drawWell(canvas, match, { ...seat, piece: null }, PLAIN)),
    };
  });
  return Object.fromEntries(
    Object.entries(first).map(([name, pixels]) => [name, differing(pixels, second[name])]),
  );
}

/**
 * In a well so narrow that every piece explodes, as fast as pieces come, each filling half the well with fire: the frames
 * at which that half has brightened by a tenth of the range, after darkening by as much.
 */
export function blastFlashes() {
  const rules: Ruleset = { ...blast, width: 4, bombs: { ...blast.bombs, small: [[21, 21]] } };
  const match = matchFrom(rules, { board: [], queue: 'I'.repeat(30) });
  const [seat] = match.seats;
  const feedback = noFeedback(seat);
  const canvas = newCanvas(54, 223);
  const frames: number[] = [];
  let [bright, extreme] = [false, 0];
  for (let frame = 0; frame < 240; frame++) {
    // The fireworks of an empty well are left out, as they would only even out the brightness.
    const events = eventsOf(match, ['hard'], 17).map((event) =>
      event.kind === 'award' ? { ...event, award: { ...event.award, allClear: false } } : event,
    );
    addFeedback(feedback, match, seat, events, false, 17 * frame);
    drawWell(canvas, match, seat, PLAIN, feedback.effects, 17 * frame);
    const half = pixelsOf(canvas, 54, 223, 'black').filter(
      (_, i) => i >= 54 * 120 && i % 54 >= 7 && i % 54 < 47,
    );
    const luminance = half.reduce((sum, rgb) => sum + dot(LUMA, rgb), 0) / half.length;
    if ((bright ? extreme - luminance : luminance - extreme) > 0.1) {
      bright = !bright;
      if (bright) frames.push(frame);
    }
    extreme = (bright ? Math.max : Math.min)(luminance, extreme);
  }
  return { frames, explosions: seat.tally.lines };
}

/** While an explosion's effects play: the most pixels they change, and the most cells of the stack and the piece they cover. */
export function hiddenByExplosion() {
  const board = ['*.........', ...Array(3).fill('*JJJ..JJJJ'), ...Array(6).fill('LLLLLLLLL.')];
  const match = matchFrom(blast, { board, queue: 'OT', bombs: '20' });
  const [seat] = match.seats;
  const feedback = noFeedback(seat);
  const awards = eventsOf(match, ['hard'], 600).filter(({ kind }) => kind === 'award');
  addFeedback(feedback, match, seat, awards, false, 0);
  const effects = { ...noEffects(), particles: feedback.effects.particles };
  const pictureAt = (ms: number) => {
    const canvas = newCanvas(114, 223);
    drawWell(canvas, match, seat, PLAIN, effects, ms);
    return pixelsOf(canvas, 114, 223, 'black');
  };
  const filled = seat.board.rows.flatMap(({ cells }, y) =>
    cells.flatMap((cell, x) => (cell ? [[x, y]] : [])),
  );
  const middles = (pixels: number[][]) =>
    [...filled, ...cellsOf(seat.piece)].map(([x, y]) => pixels[(215 - 10 * y) * 114 + 12 + 10 * x]);
  const after = pictureAt(5000);
  const during = range(1, 12).map((n) => pictureAt(50 * n));
  return {
    anywhere: Math.max(...during.map((pixels) => differing(pixels, after))),
    onCells: Math.max(...during.map((pixels) => differing(middles(pixels), middles(after), 0.4))),
  };
}

/** The rows of pixels in which a League well shows its piece, when it is `raised` rows above where it enters. */
export function rowsOfPieceShown(raised: number) {
  const match = matchFrom(league, { board: [], queue: 'O' });
  const [seat] = match.seats;
  const canvas = newCanvas(114, 233);
  drawWell(canvas, match, { ...seat, piece: moved(seat.piece, 0, raised) }, { ...PLAIN, patterns: 'off' });
  return pixelsOf(canvas, 114, 233, 'black').filter(([red], i) => i % 114 === 53 && i < 114 * 50 && red > 0.5)
    .length;
}

/** In greyscale: the share of pixels that differ by a quarter of the range between a big bomb and what it might be taken for. */
export function bigBombContrast(style: CellStyle) {
  const [big, ...others] = ['@@', '**', '##'].map((row) => {
    const context = newCanvas(32, 32).getContext('2d');
    const board = readBoard(emptyBoard(2, 2), [row, row], TETROMINOES);
    drawStack({ context, style, cell: 16, left: 0, floor: 32 }, board, 'sticky');
    return seenWith(VISIONS.greyscale, pixelsOf(context.canvas, 32, 32, SKIN[style.skin].well));
  });
  return Math.min(...others.map((other) => differing(big, other, 0.25))) / 32 ** 2;
}
