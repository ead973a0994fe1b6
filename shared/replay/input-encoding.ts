// An input log as text, with one stream for each seat. Two base64 digits make a token, which is
// `gap × 21 + action`, with the gap in ms since the stream's last token. The actions are:
//   0–7     flip that bit of the held buttons
//   8       take all the held buttons from the next token
//   9       take the index of a handling from the next token
//   10, 11  turn gravity off, or on
//   12      charge the repeat of the held direction
//   13      give up the round
//   14      receive an attack; the next token is `rows × 8 + the seat that it is from`
//   20      wait (gap + 1) × 195 ms
import { type Input, sameHandling } from '../engine/inputs';
import { MAX_SEATS } from '../engine/setup';
import type { Handling } from '../rules/ruleset';
import { MS } from '../time';
import { at } from '../util';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' + 'abcdefghijklmnopqrstuvwxyz0123456789-_';
const VALUES = Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
export const CHORD = 8;
export const HANDLING = 9;
const GRAVITY_OFF = 10;
const GRAVITY_ON = 11;
const CHARGE = 12;
const OUT = 13;
const ATTACK = 14;
const WAIT = 20;
const ACTIONS = 21;
/** A token's gap is less than this. */
const GAPS = 195;

export interface EncodedInputs {
  /** By seat. */
  readonly inputs: readonly string[];
  readonly handlings: readonly Handling[];
}

const token = (value: number): string => DIGITS.charAt(value >> 6) + DIGITS.charAt(value & 63);

/** One action, `gap` ms after the one before. */
export function encodeAction(gap: number, action: number, argument: number | null = null): string {
  let text = '';
  for (let waits = Math.floor(gap / GAPS); waits > 0; waits -= GAPS)
    text += token((Math.min(waits, GAPS) - 1) * ACTIONS + WAIT);
  return text + token((gap % GAPS) * ACTIONS + action) + (argument === null ? '' : token(argument));
}

/**
 * Calls `visit` for each action but the waits, with its time in ms and a way to read its argument, which is
 * negative if missing. False if the text is garbled, or once `visit` returns false.
 */
export function decodeActions(
  text: string,
  visit: (ms: number, action: number, argument: () => number) => boolean,
): boolean {
  let read = 0;
  const digit = (): number => VALUES[text.charCodeAt(read++)] ?? -1;
  const next = (): number => (digit() << 6) | digit();
  for (let ms = 0; read < text.length;) {
    const value = next();
    const gap = Math.floor(value / ACTIONS);
    const action = value % ACTIONS;
    if (value < 0 || gap >= GAPS) return false;
    ms += action === WAIT ? (gap + 1) * GAPS : gap;
    if (action !== WAIT && !visit(ms, action, next)) return false;
  }
  return true;
}

/** Returns a function that encodes one growing log, and spends time only on its new inputs. Times must be whole ms. */
export function createInputWriter(seats: number): (log: readonly Input[]) => EncodedInputs {
  const handlings: Handling[] = [];
  const streams = Array.from({ length: seats }, () => ({ text: '', time: 0, held: 0 }));
  let written = 0;

  function indexOf(handling: Handling): number {
    const known = handlings.findIndex((each) => sameHandling(each, handling));
    return known < 0 ? handlings.push(handling) - 1 : known;
  }

  function write(input: Input): void {
    const stream = at(streams, input.seat);
    const gap = (input.time - stream.time) / MS;
    stream.time = input.time;
    if ('handling' in input) stream.text += encodeAction(gap, HANDLING, indexOf(input.handling));
    else if ('gravity' in input) stream.text += encodeAction(gap, input.gravity ? GRAVITY_ON : GRAVITY_OFF);
    else if ('charged' in input) stream.text += encodeAction(gap, CHARGE);
    else if ('out' in input) stream.text += encodeAction(gap, OUT);
    else if ('from' in input) stream.text += encodeAction(gap, ATTACK, input.rows * MAX_SEATS + input.from);
    else {
      const flipped = input.held ^ stream.held;
      const single = flipped !== 0 && (flipped & (flipped - 1)) === 0;
      stream.text += single
        ? encodeAction(gap, 31 - Math.clz32(flipped))
        : encodeAction(gap, CHORD, input.held);
      stream.held = input.held;
    }
  }

  return (log) => {
    for (const input of log.slice(written)) write(input);
    written = log.length;
    return { inputs: streams.map(({ text }) => text), handlings: [...handlings] };
  };
}

/** Gives every input of the first seat, then of the second, and so on. False if a stream is garbled. */
export function readInputs({ inputs, handlings }: EncodedInputs, give: (input: Input) => void): boolean {
  return inputs.every((text, seat) => {
    let held = 0;
    return decodeActions(text, (ms, action, argument) => {
      const time = ms * MS;
      if (action === HANDLING) {
        const handling = handlings[argument()];
        if (!handling) return false;
        give({ time, seat, handling });
      } else if (action === GRAVITY_OFF || action === GRAVITY_ON) {
        give({ time, seat, gravity: action === GRAVITY_ON });
      } else if (action === CHARGE) {
        give({ time, seat, charged: true });
      } else if (action === OUT) {
        give({ time, seat, out: true });
      } else if (action === ATTACK) {
        const attack = argument();
        if (attack < 0) return false;
        give({ time, seat, from: attack % MAX_SEATS, rows: Math.floor(attack / MAX_SEATS) });
      } else {
        held = action === CHORD ? argument() : held ^ (1 << action);
        if (held < 0 || held > 255) return false;
        give({ time, seat, held });
      }
      return true;
    });
  });
}

/** The streams as one log, in order of time. Within an instant the order of seats changes no result. */
export function decodeInputs(encoded: EncodedInputs): Input[] {
  const log: Input[] = [];
  readInputs(encoded, (input) => log.push(input));
  return encoded.inputs.length > 1 ? log.sort((a, b) => a.time - b.time) : log;
}
