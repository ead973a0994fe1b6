export const INK = '#12151f';
export const PAPER = '#f4eee1';
export const GRID = '#2a3044';
export const DANGER = '#ff5c6a';
export const AMBER = '#ffc857';
export const MINT = '#6fd6a0';
export const FLAME = '#ff8a3c';

/** By a cell's colour. A pentomino's mirror image takes a deeper shade of the same hue. */
// prettier-ignore
const COLOURS = [
  // Empty, garbage, then O, I, J, L, Z, S and T.
  '#000000', '#6c7590', '#ffc857', '#4cc9e0', '#5f8ff5', '#f79a55', '#f2707a', '#6fd6a0', '#b488f0',
  // I, T, U, V, W and X.
  '#7fe3f0', '#c9a4ff', '#ffe27a', '#d8c3a0', '#c3e060', '#f0ece2',
  // F, L, N, P, Y and Z, each with its mirror image.
  '#ffa3d1', '#e055a8', '#ffb070', '#e07830', '#8fe8b4', '#35ad6c',
  '#9db8ff', '#5478e8', '#48cfc0', '#2a93b0', '#ff9088', '#e04e58',
];

/** The colour of a piece that is out of play. */
export const DIMMED = 1;
/** The colour of advice. */
export const PALE = 14;

export const colourAt = (index: number): string => COLOURS[index] ?? '#6c7590';

/** The colours of the seven four-cell pieces, round and round. */
export const festiveColour = (n: number): string => colourAt(2 + (n % 7));
