/** A 32-bit counter, scrambled on the way out. Plain data, so a copy continues the same sequence. */
export interface Random {
  state: number;
}

/** MurmurHash3's finaliser: every bit of the input affects every bit of the output. */
function scramble(value: number): number {
  const a = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 0;
}

/** One seed gives many unrelated streams, so that drawing a garbage hole never changes the next piece. */
export const seeded = (seed: number, stream: number): Random => ({
  state: scramble(scramble(seed) + stream) | 0,
});

/** A whole number from 0 to `sides` − 1. */
export function roll(random: Random, sides: number): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  return Math.floor((scramble(random.state) / 0x1_0000_0000) * sides);
}
