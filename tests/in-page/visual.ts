import { addEffects, noEffects } from '../../renderer/view/effects';
import type { CellStyle } from '../../renderer/view/render-options';
import { SKIN, spriteOf, type CellVariant } from '../../renderer/view/skins';
import { drawWell } from '../../renderer/view/well';
import { dig, resolveMode } from '../../shared/content/modes';
import { PENTOMINOES } from '../../shared/content/pentominoes';
import { rulesetOption } from '../../shared/content/rulesets';
import { cascade } from '../../shared/content/rulesets/cascade';
import { TETROMINOES } from '../../shared/content/tetrominoes';
import type { MatchEvent } from '../../shared/engine/events';
import { BUTTON, type Button } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import { seatSetup } from '../../shared/engine/setup';
import { GARBAGE } from '../../shared/rules/board';

const CELL = 24;
const LUMA = [0.2126, 0.7152, 0.0722];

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

const linear = (byte: number) => (byte / 255) ** 2.2;
const dot = (a: number[], b: number[]) => a.reduce((sum, value, index) => sum + value * b[index], 0);

function pixelsOf(source: CanvasImageSource, width: number, height: number, ground: string) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas.');
  context.fillStyle = ground;
  context.fillRect(0, 0, width, height);
  context.drawImage(source, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  return Array.from({ length: width * height }, (_, index) =>
    [...data.subarray(4 * index, 4 * index + 3)].map(linear),
  );
}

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
    const seen = cells.map((pixels) =>
      pixels.map((rgb) => matrix.map((row) => Math.max(0, dot(row, rgb)) ** (1 / 2.2))),
    );
    const differing = (a: number[][], b: number[][]) =>
      a.filter((rgb, i) => rgb.some((value, c) => Math.abs(value - b[i][c]) > 0.1)).length;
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
  const effects = noEffects();
  const found: number[] = [];
  let [frame, before] = [0, Infinity];
  for (const { buttons, waitMs } of turns) {
    let taps = buttons.flatMap((button) =>
      [BUTTON[button], 0].map((held) => ({ time: match.time, seat: 0, held })),
    );
    for (const end = frame + 3 + waitMs / 16; frame < end; frame++, taps = []) {
      const events: MatchEvent[] = [];
      advance(match, taps, frame * 16_667, events);
      for (const event of events) addEffects(effects, cascade, event, frame * 16.667);
      drawWell(
        canvas,
        match,
        match.seats[0],
        { skin: 'slab', patterns: 'subtle', chainPreview: false },
        effects,
        frame * 16.667,
      );
      const pale = pixelsOf(canvas, 57, 111, 'black').filter((rgb) => Math.min(...rgb) > 0.4).length;
      if (pale - before > 60) found.push(frame);
      before = pale;
    }
  }
  return { frames: found, longestChain: match.seats[0].tally.longestChain };
}
