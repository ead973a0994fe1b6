import { PLAIN_HANDLING } from '../../engine/setup';
import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import { MS } from '../../time';
import { range } from '../../util';
import { rowsOnly } from '../rows-only-scoring';
import { drawnTetrominoes } from '../tetrominoes';
import { modern } from './modern';

const CREDITS = [0, 1, 3, 5, 8];

const PICTURES = {
  O: '.##/.## .##/.## .##/.## .##/.##',
  I: '..../#### ..#/..#/..#/..# ..../..../#### .#/.#/.#/.#',
  J: '#../### .##/.#./.#. .../###/..# .#./.#./##.',
  L: '..#/### .#./.#./.## .../###/#.. ##./.#./.#.',
  Z: '##./.## .#./##./#.. ##./.## .#./##./#..',
  S: '.##/##. #../##./.#. .##/##. #../##./.#.',
  T: '.#./### .#./.##/.#. .../###/.#. .#./##./.#.',
};

export const basic: Ruleset = {
  ...modern,
  id: 'basic',
  name: msg('Basic'),
  buffer: 3,
  shapes: drawnTetrominoes(PICTURES, [0, 0], ['cw']),
  randomizer: 'uniform',
  entry: { ...modern.entry, row: 22, falls: false },
  previews: 0,
  hold: false,
  ghost: false,
  dropButton: 'turn',
  topOut: 'partly-above',
  locking: { kind: 'blocked' },
  handling: { ...PLAIN_HANDLING, das: 150, arr: 35, softDrop: 35 },
  speeds: { kind: 'row-times', times: range(0, 14).map((rises) => (735 - 50 * rises) * MS) },
  progression: { kind: 'goal', perLevel: 5, credits: CREDITS },
  scoring: rowsOnly(CREDITS.map((credit) => 100 * credit)),
};
