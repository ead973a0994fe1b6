// Who is let into a room. A wrong code is answered ever more slowly, and then no code is tried at all.
import { MAX_CODE_LENGTH, type DropReason } from './protocol';

/** Wrong codes from one address, and from all, after which newcomers are refused. */
const TRIES_AN_ADDRESS = 5;
const TRIES_IN_ALL = 30;
const WAIT_A_TRY_MS = 400;

export interface Admission {
  code: string;
  /** Wrong codes, by address. */
  readonly wrong: Map<string, number>;
}

export interface Refusal {
  readonly reason: DropReason;
  /** How long the answer is held back. */
  readonly waitMs: number;
}

export const isCode = (text: string): boolean => /^[a-z\d]+$/i.test(text) && text.length <= MAX_CODE_LENGTH;

const sameCode = (a: string, b: string): boolean => a.toUpperCase() === b.toUpperCase();

/** Null if the code lets the newcomer in. */
export function checkCode({ code, wrong }: Admission, address: string, given: string): Refusal | null {
  const tries = wrong.get(address) ?? 0;
  const inAll = [...wrong.values()].reduce((sum, each) => sum + each, 0);
  if (tries >= TRIES_AN_ADDRESS || inAll >= TRIES_IN_ALL) return { reason: 'too-many-codes', waitMs: 0 };
  if (sameCode(code, given)) return null;
  wrong.set(address, tries + 1);
  return { reason: 'wrong-code', waitMs: WAIT_A_TRY_MS * (tries + 1) };
}
