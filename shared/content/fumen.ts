// Fumen is the players' usual way of writing a position as text. Errors are worded for the player.
import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { startFrom, type Start } from '../engine/start-position';
import type { Seat } from '../engine/state';
import { colourOf, emptyBoard } from '../rules/board';
import { findShape, readBoard } from '../rules/board-text';
import type { Ruleset } from '../rules/ruleset';
import { range } from '../util';

const WIDTH = 10;
const HEIGHT = 23;
const LETTERS = 'IOTJLSZ';
const LONGEST = 20_000;

function checkRules({ name, width, shapes }: Ruleset): void {
  if (width !== WIDTH)
    throw new Error(`A fumen is ${WIDTH} columns wide, but the well in ${name} is ${width}.`);
  if (shapes.length !== LETTERS.length || !shapes.every((shape) => LETTERS.includes(shape.name)))
    throw new Error(`A fumen knows only the seven four-cell pieces, and ${name} has others.`);
}

function pagesOf(pasted: string): Page[] {
  if (!pasted.trim()) throw new Error('The clipboard holds no text. Copy a fumen or its link first.');
  if (pasted.length > LONGEST)
    throw new Error('That is too long for a fumen: the limit is 20,000 characters.');
  // Links are often percent-encoded, wrapped, or followed by punctuation.
  const text = pasted.replace(/%([\da-f]{2})/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  const [, version, data = ''] = /[vmd](\d{3})@([a-z\d+/?\s]*)/i.exec(text) ?? [];
  if (!version && /^\s*https?:/.test(text))
    throw new Error(
      'That link has no fumen in it. If it is a short link, open it and copy the full address.',
    );
  if (!version) throw new Error('That is not a fumen, which starts with v115@.');
  if (version !== '115' && version !== '110')
    throw new Error(`That is a version ${version} fumen. Only 115 and 110 can be read.`);
  for (const attempt of [data, data.trim().split(/\s/)[0] ?? '']) {
    try {
      const pages = decoder.decode(`v${version}@${attempt}`);
      if (pages[0]?.field.str() !== undefined) return pages;
    } catch {
      // What follows a space may be a remark and not more of the fumen.
    }
  }
  throw new Error('That fumen is cut short or garbled.');
}

/** Page 1's field. Its pieces are those of its quiz, or else those that its pages place. */
export function readFumen(pasted: string, rules: Ruleset): Start {
  const pages = pagesOf(pasted);
  checkRules(rules);
  const field = pages[0]?.field.str({ garbage: false }) ?? '';
  const text = field.replaceAll('_', '.').replaceAll('X', '#').split('\n').filter(Boolean);
  const [quiz, held = '', ...coming] =
    /^#Q=\[([IOTJLSZ]?)\]\(([IOTJLSZ]?)\)([IOTJLSZ]*)/.exec(pages[0]?.comment ?? '') ?? [];
  const letters = quiz
    ? coming.join('')
    : pages.map(({ operation, flags }) => (flags.lock && operation?.type) || '').join('');
  const indices = (names: string): number[] =>
    Array.from(names).flatMap((name) => {
      const shape = findShape(rules.shapes, name);
      return shape ? [rules.shapes.indexOf(shape)] : [];
    });
  const board = readBoard(emptyBoard(WIDTH, HEIGHT), text, rules.shapes);
  return startFrom(board, indices(letters), rules.hold ? (indices(held)[0] ?? null) : null);
}

/** The stack, with hold, the piece in play and the previews as a quiz. */
export function writeFumen({ board, hold, piece, queue }: Seat, rules: Ruleset): string {
  checkRules(rules);
  if (board.rows.length > HEIGHT) throw new Error(`A fumen holds ${HEIGHT} rows, and this stack is higher.`);
  const field = Field.create();
  board.rows.forEach(({ cells }, y) => {
    for (const x of range(0, WIDTH - 1)) {
      const cell = cells[x] ?? 0;
      if (cell) field.set(x, y, rules.shapes.find(({ colour }) => colour === colourOf(cell))?.name ?? 'X');
    }
  });
  const name = (shape: number | null): string => rules.shapes[shape ?? -1]?.name ?? '';
  const comment = `#Q=[${name(hold)}](${piece?.shape.name ?? ''})${queue.slice(0, rules.previews).map(name).join('')}`;
  return encoder.encode([{ field, comment }]);
}
