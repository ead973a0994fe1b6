// The words for what a seat has just done.
import type { EventBody } from '../../shared/engine/events';
import { goalSize, progressOf, rankedBy } from '../../shared/engine/goals';
import type { Match } from '../../shared/engine/state';
import { type Message, msg, t } from '../../shared/messages/translate';
import type { ClearStep } from '../../shared/rules/clears';
import { gradeName } from '../../shared/rules/grades';
import type { Ruleset, Shape } from '../../shared/rules/ruleset';
import type { Award } from '../../shared/rules/scoring';
import { QUAD } from '../../shared/rules/streak';
import { FEW_PIECES } from './stage-warning';

/** A `feat` is the largest. `news` is a new level or grade, or a warning. A `prize` is what a clear won. */
export type CalloutKind = 'feat' | 'detail' | 'news' | 'prize' | 'tip';

export interface Callout {
  readonly text: string;
  readonly kind: CalloutKind;
}

type Line = readonly [text: string | false, kind: CalloutKind];

/** By the rows cleared. A single has no name. */
const CLEARS: readonly (Message | null)[] = [null, null, msg('Double'), msg('Triple'), msg('Quad')];
const SPINS: readonly Message[] = [
  msg('{piece}-spin'),
  msg('{piece}-spin single'),
  msg('{piece}-spin double'),
  msg('{piece}-spin triple'),
  msg('{piece}-spin quad'),
];
const MINI_SPINS: readonly Message[] = [
  msg('Mini {piece}-spin'),
  msg('Mini {piece}-spin single'),
  msg('Mini {piece}-spin double'),
];

export const countBombs = (count: number): string =>
  t('{count, plural, one {# bomb} other {# bombs}}', { count });
export const chainName = (length: number): string => t('Chain ×{length}', { length });

function clearName(rows: number): string | false {
  if (rows > QUAD) return t('{count, plural, one {# row} other {# rows}}', { count: rows });
  const name = CLEARS[rows];
  return name ? t(name) : false;
}

/** Only a piece that can make a full spin has its others called mini. A mirrored pentomino's name is a small letter. */
function spinName({ spin, rows }: Award, shape: Shape | null): string {
  const name = (spin === 'mini' && shape?.spins ? MINI_SPINS[rows] : null) ?? SPINS[rows];
  const piece = shape?.name.toUpperCase() ?? '';
  return name
    ? t(name, { piece })
    : t('{piece}-spin, {rows, plural, one {# row} other {# rows}}', { piece, rows });
}

/** What a step of a chain is called, the greatest name first. */
function namesOf(award: Award, step: ClearStep | null, shape: Shape | null): string[] {
  const { rows } = award;
  const blasts = step?.blasts ?? [];
  const big = blasts.filter((blast) => blast.big).length;
  const spun = award.spin !== 'none';
  return [
    award.allClear && t('All clear'),
    award.step > 1 && chainName(award.step),
    spun && spinName(award, shape),
    !spun && blasts.length === 0 && clearName(rows),
    big > 0 && t('{count, plural, =1 {Big bomb} other {# big bombs}}', { count: big }),
    blasts.length > 0 && rows > 1 && t('{rows, plural, other {#-row blast}}', { rows }),
    blasts.length > 1 && countBombs(blasts.length),
    award.combo > 1 && t('Combo ×{length}', { length: award.combo }),
    award.surge > 0 && t('Surge +{rows}', { rows: award.surge }),
  ].filter((name) => name !== false);
}

/** For one seat's events, in order. Of several clears, the last is named. `piecesLeft` is what its stage has left after them. */
export function calloutsFor(
  { grades }: Ruleset,
  events: readonly EventBody[],
  piecesLeft: number | null = null,
): Callout[] {
  let shape: Shape | null = null;
  const lastAward = events.findLast(({ kind }) => kind === 'award');
  const lines = events.flatMap((event): Line[] => {
    switch (event.kind) {
      case 'lock':
        shape = event.piece.shape;
        return [
          [
            piecesLeft === FEW_PIECES &&
              t('{count, plural, one {# piece left} other {# pieces left}}', { count: piecesLeft }),
            'news',
          ],
        ];
      case 'award':
        if (event !== lastAward) return [];
        return [
          [event.award.backToBack && t('Back to back'), 'detail'],
          ...namesOf(event.award, event.step, shape).map((name, index): Line => [
            name,
            index === 0 ? 'feat' : 'detail',
          ]),
        ];
      case 'fuse':
        return [[t('Big bomb made'), 'news']];
      case 'level':
        return [[t('Level {level}', { level: event.level }), 'news']];
      case 'grade':
        return [[grades !== null && t('Grade {grade}', { grade: gradeName(grades, event.grade) }), 'news']];
      default:
        return [];
    }
  });
  return lines.flatMap(([text, kind]) => (text ? [{ text, kind }] : []));
}

/** The points for the clears among some events, over which the score rose by `scored`. */
function pointsWon({ scoring }: Ruleset, events: readonly EventBody[], scored: number): number {
  const otherPoints = (event: EventBody): number =>
    event.kind === 'hardDrop' ? event.rows * scoring.hardDrop : event.kind === 'stageClear' ? event.bonus : 0;
  return events.reduce((points, event) => points - otherPoints(event), scored);
}

function prizeText(match: Match, events: readonly EventBody[], scored: number): string | false {
  const { rules, mode, seats } = match.setup;
  if (seats.length > 1) {
    const rows = events.reduce((sum, event) => sum + (event.kind === 'send' ? event.rows : 0), 0);
    return rows > 0 && t('{rows, plural, one {# row sent} other {# rows sent}}', { rows });
  }
  if (rankedBy(mode.goal) === 'time') {
    const rows = goalSize(mode.goal) - progressOf(match);
    return rows > 0 && t('{rows, plural, other {# to go}}', { rows });
  }
  const points = pointsWon(rules, events, scored);
  return points > 0 && t('+{points, number}', { points });
}

/** What the clears among one seat's events won: points, or rows sent to a rival, or in a race the rows to go. */
export function prizesFor(match: Match, events: readonly EventBody[], scored: number): Callout[] {
  const text = events.some(({ kind }) => kind === 'award') && prizeText(match, events, scored);
  return text ? [{ text, kind: 'prize' }] : [];
}

/** New elements start CSS's animation afresh, which also fades them out. */
export function writeCallouts(element: Element, callouts: readonly Callout[]): void {
  const lines = callouts.map(({ text, kind }) => {
    const line = Object.assign(document.createElement('span'), { textContent: text });
    line.dataset.kind = kind;
    return line;
  });
  element.replaceChildren(...lines);
}
