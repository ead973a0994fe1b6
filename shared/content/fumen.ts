// Fumen is the players' usual way of writing a position as text. Errors are worded for the player.
import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { EMPTY_START, type Start, startFrom } from '../engine/start-position';
import type { Seat } from '../engine/state';
import { t } from '../messages/translate';
import { colourOf, emptyBoard } from '../rules/board';
import { findShape, readBoard } from '../rules/board-text';
import { shapeAt } from '../rules/dealt-shapes';
import type { Ruleset } from '../rules/ruleset';
import { at, range } from '../util';
import { rulesName } from './display-names';

const WIDTH = 10;
const HEIGHT = 23;
const LETTERS = 'IOTJLSZ';
const LONGEST = 20_000;
/** A comment holds 4,095 characters, and the quiz's own marks take some. */
const LONGEST_QUEUE = 4000;

function checkRules(rules: Ruleset): void {
  const { width, shapes } = rules;
  const name = rulesName(rules);
  if (width !== WIDTH)
    throw new Error(
      t('A fumen is {columns, number} columns wide, but the well in {name} is {width, number}.', {
        columns: WIDTH,
        name,
        width,
      }),
    );
  if (shapes.length !== LETTERS.length || !shapes.every((shape) => LETTERS.includes(shape.name)))
    throw new Error(t('A fumen knows only the seven four-cell pieces, and {name} has others.', { name }));
}

function pagesOf(pasted: string): Page[] {
  if (!pasted.trim()) throw new Error(t('The clipboard holds no text. Copy a fumen or its link first.'));
  if (pasted.length > LONGEST)
    throw new Error(
      t('That is too long for a fumen: the limit is {limit, number} characters.', { limit: LONGEST }),
    );
  // Links are often percent-encoded, wrapped, or followed by punctuation.
  const text = pasted.replace(/%([\da-f]{2})/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  const [, version, data = ''] = /[vmd](\d{3})@([a-z\d+/?\s]*)/i.exec(text) ?? [];
  if (!version && /^\s*https?:/.test(text))
    throw new Error(
      t('That link has no fumen in it. If it is a short link, open it and copy the full address.'),
    );
  if (!version) throw new Error(t('That is not a fumen, which starts with v115@.'));
  if (version !== '115' && version !== '110')
    throw new Error(t('That is a version {version} fumen. Only 115 and 110 can be read.', { version }));
  for (const attempt of [data, data.trim().split(/\s/)[0] ?? '']) {
    try {
      const pages = decoder.decode(`v${version}@${attempt}`);
      // Reading a field throws if it is garbled.
      if (pages.map(({ field }) => field.str()).length > 0) return pages;
    } catch {
      // What follows a space may be a remark and not more of the fumen.
    }
  }
  throw new Error(t('That fumen is cut short or garbled.'));
}

/** Pieces by letter. The first of `queue` is the one in play. */
interface Pieces {
  readonly held: string;
  readonly queue: string;
}

function afterPlacing({ held, queue }: Pieces, placed: string): Pieces {
  if (queue.startsWith(placed)) return { held, queue: queue.slice(1) };
  if (held === placed) return { held: queue.charAt(0), queue: queue.slice(1) };
  return !held && queue.charAt(1) === placed
    ? { held: queue.charAt(0), queue: queue.slice(2) }
    : { held, queue };
}

/** What is left of the quiz on a page. The library works this out too, but only for a quiz in capitals. */
function quizOn(pages: readonly Page[], index: number): Pieces | null {
  const from = at(pages, index).refs.comment ?? index;
  const comment = at(pages, from).comment.replace(/\s/g, '').toUpperCase();
  const [quiz, held = '', ...coming] = /^#Q=\[([IOTJLSZ]?)\]\(([IOTJLSZ]?)\)([IOTJLSZ]*)/.exec(comment) ?? [];
  if (!quiz) return null;
  let left: Pieces = { held, queue: coming.join('') };
  for (const { operation, flags } of pages.slice(from, index))
    if (operation && flags.lock) left = afterPlacing(left, operation.type);
  // The last piece comes out of hold.
  return left.queue ? left : left.held ? { held: '', queue: left.held } : null;
}

/** A piece that is shown moving over several pages before it locks counts once. */
const piecesShown = (pages: readonly Page[]): string =>
  pages
    .map(({ operation }, index) => {
      const before = pages[index - 1];
      return before?.flags.lock === false && before.operation?.type === operation?.type
        ? ''
        : (operation?.type ?? '');
    })
    .join('');

export interface Fumen {
  readonly pages: number;
  /** A page's field, counting from 0. Its pieces are those of its quiz, or else those shown from that page on. */
  readonly startOf: (page: number) => Start;
}

export function readFumen(pasted: string, rules: Ruleset): Fumen {
  const pages = pagesOf(pasted);
  checkRules(rules);
  const indices = (names: string): number[] =>
    Array.from(names).flatMap((name) => {
      const shape = findShape(rules.shapes, name);
      return shape ? [rules.shapes.indexOf(shape)] : [];
    });
  function startOf(page: number): Start {
    const field = at(pages, page).field.str({ garbage: false });
    const text = field.replaceAll('_', '.').replaceAll('X', '#').split('\n').filter(Boolean);
    const { held, queue } = quizOn(pages, page) ?? { held: '', queue: piecesShown(pages.slice(page)) };
    const board = readBoard(emptyBoard(WIDTH, HEIGHT), text, rules.shapes);
    return startFrom(board, indices(queue), rules.hold ? (indices(held)[0] ?? null) : null);
  }
  return { pages: pages.length, startOf };
}

/** How many pieces of the queue that a seat began with are still to come. */
function leftOf(start: Start, { tally, piece, hold }: Seat): number {
  const outsideQueue = [piece, hold].filter((each) => each !== null).length;
  const outsideAtStart = [start.piece, start.hold].filter((each) => each !== null).length;
  return start.queue.length - (tally.pieces + outsideQueue - outsideAtStart);
}

/** The stack, with a quiz of hold, the piece in play, and the previews or all that is left of the queue in `start`. */
export function writeFumen(seat: Seat, rules: Ruleset, start = EMPTY_START): string {
  const { board, hold, piece, queue } = seat;
  const coming = queue.slice(0, Math.max(rules.previews, leftOf(start, seat)));
  if (coming.length > LONGEST_QUEUE)
    throw new Error(
      t('A fumen holds {limit, number} pieces, and this queue is longer.', { limit: LONGEST_QUEUE }),
    );
  checkRules(rules);
  if (board.rows.length > HEIGHT)
    throw new Error(t('A fumen holds {limit, number} rows, and this stack is higher.', { limit: HEIGHT }));
  const field = Field.create();
  board.rows.forEach(({ cells }, y) => {
    for (const x of range(0, WIDTH - 1)) {
      const cell = cells[x] ?? 0;
      if (cell) field.set(x, y, rules.shapes.find(({ colour }) => colour === colourOf(cell))?.name ?? 'X');
    }
  });
  const name = (shape: number | null): string => (shape === null ? '' : shapeAt(rules, shape).name);
  const comment = `#Q=[${name(hold)}](${piece?.shape.name ?? ''})${coming.map(name).join('')}`;
  return encoder.encode([{ field, comment }]);
}
