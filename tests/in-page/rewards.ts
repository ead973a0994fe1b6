import { fitText } from '../../renderer/view/canvas-text';
import { noEffects } from '../../renderer/view/effects';
import { addFeedback, noFeedback } from '../../renderer/view/seat-feedback';
import { drawWell } from '../../renderer/view/well';
import type { MatchEvent } from '../../shared/engine/events';
import type { Input } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import type { Setup } from '../../shared/engine/setup';
import { cellsOf } from '../../shared/rules/piece';
import { range } from '../../shared/util';
import { eventsOf } from '../support/events';
import { FEATS, matchBefore } from '../support/feats';
import { differing, LINEAR, LUMA, newCanvas, pixelsOf } from './pixels';

const LOOK = { skin: 'flat', patterns: 'off', chainPreview: false } as const;

/** While a feat's reward plays: the most pixels it changes, and the most cells of the piece and the stack's top that it touches. */
export function coveredBy(name: keyof typeof FEATS, reducedMotion: boolean) {
  const match = matchBefore(FEATS[name]);
  const [seat] = match.seats;
  const feedback = noFeedback(seat);
  const awards = eventsOf(match, FEATS[name].buttons, 900).filter(({ kind }) => kind === 'award');
  addFeedback(feedback, match, seat, awards, reducedMotion, 0);
  const { particles, lettering } = feedback.effects;
  const effects = { ...noEffects(), lettering, particles: particles.filter(({ behind }) => behind) };
  // The piece is put in the way of the lettering.
  const piece = {
    ...seat.piece,
    y: Math.min(seat.piece.y, Math.floor(lettering[0]?.lines[0].y ?? Infinity)),
  };
  const canvas = newCanvas(114, 223);
  const pictureAt = (ms: number) => {
    drawWell(canvas, match, { ...seat, piece }, LOOK, effects, ms);
    return pixelsOf(canvas, 114, 223, 'black');
  };
  const tops = range(0, 9).flatMap((x) => {
    const top = seat.board.rows.findLastIndex(({ cells }) => cells[x]);
    return [top, top - 1, top - 2].filter((y) => seat.board.rows[y]?.cells[x]).map((y) => [x, y]);
  });
  const middles = (pixels: number[][]) =>
    [...tops, ...cellsOf(piece)].map(([x, y]) => pixels[(215 - 10 * y) * 114 + 12 + 10 * x]);
  const after = pictureAt(5000);
  const during = range(0, 14).map((n) => pictureAt(20 + 70 * n));
  return {
    anywhere: Math.max(...during.map((pixels) => differing(pixels, after))),
    onCells: Math.max(...during.map((pixels) => differing(middles(pixels), middles(after), 0.01))),
  };
}

/**
 * Draws a game at 60 frames a second and `speed` times its pace. For each quarter of the well, gives the frames at which the
 * effects have brightened it by a twentieth of the range, after darkening it by as much. WCAG counts from twice that.
 */
export function rewardFlashes(setup: Setup, log: Input[], speed: number, reducedMotion: boolean) {
  const match = createMatch(setup);
  const [seat] = match.seats;
  const feedback = noFeedback(seat);
  const canvas = newCanvas(57, 112);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const quarters = range(0, 3).map(() => ({ bright: false, extreme: 0, frames: [] as number[] }));
  const lightOf = (effects: typeof feedback.effects, now: number) => {
    drawWell(canvas, match, seat, LOOK, effects, now);
    return range(0, 3).map((n) => {
      const { data } = context.getImageData(3, 10 + 25 * n, 50, 25);
      let sum = 0;
      for (let i = 0; i < data.length; i++) if (i % 4 < 3) sum += LUMA[i % 4] * LINEAR[data[i]];
      return sum / (50 * 25);
    });
  };
  for (let frame = 1; match.time < log.at(-1).time && match.phase !== 'over'; frame++) {
    const [from, to, now] = [(frame - 1) * speed * 16_667, frame * speed * 16_667, frame * 16.667];
    const events: MatchEvent[] = [];
    advance(
      match,
      log.filter(({ time }) => time >= from && time < to),
      to - 1,
      events,
    );
    addFeedback(feedback, match, seat, events, reducedMotion, now);
    const plain = lightOf({ ...feedback.effects, particles: [], lettering: [] }, now);
    lightOf(feedback.effects, now).forEach((light, n) => {
      const [quarter, added] = [quarters[n], light - plain[n]];
      if ((quarter.bright ? quarter.extreme - added : added - quarter.extreme) > 0.05) {
        quarter.bright = !quarter.bright;
        if (quarter.bright) quarter.frames.push(frame);
      }
      quarter.extreme = (quarter.bright ? Math.max : Math.min)(added, quarter.extreme);
    });
  }
  return quarters.map(({ frames }) => frames);
}

export const fittedWidth = (text: string, size: number, room: number) =>
  fitText(newCanvas(1, 1).getContext('2d'), text, size, room);
