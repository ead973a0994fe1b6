export const WELL = '#0b0d14';
export const WALL = '#39415c';
export const GRID = '#2a3044';

/** By a cell's colour: empty, garbage, then O, I, J, L, Z, S and T. */
const COLOURS = [
  '#000000',
  '#6c7590',
  '#ffc857',
  '#4cc9e0',
  '#5f8ff5',
  '#f79a55',
  '#f2707a',
  '#6fd6a0',
  '#b488f0',
];

/** The colour of a piece that is out of play. */
export const DIMMED = 1;

export const colourAt = (index: number): string => COLOURS[index] ?? '#6c7590';
