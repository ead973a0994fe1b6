// An input log as text. Two base64 digits make a token, which is `gap × 21 + action`, with the gap in ms.
// Actions 0–9 are the first seat's and 10–19 the second's: 0–7 flip that bit of its buttons, 8 takes all its
// buttons from the next token, and 9 takes its handling's index from the next token. Action 20 only waits.
import type { Input } from '../engine/inputs';
import type { Handling } from '../rules/ruleset';
import { MS } from '../time';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const VALUES = Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
const CHORD = 8;
const HANDLING = 9;
const SEAT_ACTIONS = 10;
const WAIT = 20;
const ACTIONS = 21;
/** A gap is less than this. A wait lasts this many ms for its gap, and as many again. */
const GAPS = 195;

export interface InputText {
  readonly inputs: string;
  readonly handlings: readonly Handling[];
}

const token = (value: number): string => DIGITS.charAt(value >> 6) + DIGITS.charAt(value & 63);

/** Writes one log as it grows, at the cost of only the inputs that are new. Times must be whole ms. */
export function createInputWriter(): (log: readonly Input[]) => InputText {
  const handlings: Handling[] = [];
  const held: number[] = [];
  let inputs = '';
  let written = 0;
  let last = 0;

  function write(input: Input): void {
    const gap = (input.time - last) / MS;
    last = input.time;
    for (let waits = Math.floor(gap / GAPS); waits > 0; waits -= GAPS)
      inputs += token((Math.min(waits, GAPS) - 1) * ACTIONS + WAIT);
    const base = (gap % GAPS) * ACTIONS + input.seat * SEAT_ACTIONS;
    if ('handling' in input) {
      const known = handlings.findIndex((each) => JSON.stringify(each) === JSON.stringify(input.handling));
      inputs += token(base + HANDLING) + token(known < 0 ? handlings.push(input.handling) - 1 : known);
      return;
    }
    const flipped = input.held ^ (held[input.seat] ?? 0);
    const single = flipped !== 0 && (flipped & (flipped - 1)) === 0;
    inputs += single ? token(base + 31 - Math.clz32(flipped)) : token(base + CHORD) + token(input.held);
    held[input.seat] = input.held;
  }

  return (log) => {
    for (const input of log.slice(written)) write(input);
    written = log.length;
    return { inputs, handlings: [...handlings] };
  };
}

/** Gives each input in turn. False if the text is no log for that many seats. */
export function readInputs(
  { inputs, handlings }: InputText,
  seats: number,
  give: (input: Input) => void,
): boolean {
  const held = new Array<number>(seats).fill(0);
  let read = 0;
  let time = 0;
  const digit = (): number => VALUES[inputs.charCodeAt(read++)] ?? -1;
  // Negative if either digit is bad.
  const next = (): number => (digit() << 6) | digit();

  while (read < inputs.length) {
    const value = next();
    const gap = Math.floor(value / ACTIONS);
    if (value < 0 || gap >= GAPS) return false;
    if (value % ACTIONS === WAIT) {
      time += (gap + 1) * GAPS * MS;
      continue;
    }
    time += gap * MS;
    const seat = Math.floor((value % ACTIONS) / SEAT_ACTIONS);
    const action = (value % ACTIONS) % SEAT_ACTIONS;
    const before = held[seat];
    if (before === undefined) return false;
    if (action === HANDLING) {
      const handling = handlings[next()];
      if (!handling) return false;
      give({ time, seat, handling });
    } else {
      const now = action === CHORD ? next() : before ^ (1 << action);
      if (now < 0 || now > 255) return false;
      give({ time, seat, held: (held[seat] = now) });
    }
  }
  return true;
}
