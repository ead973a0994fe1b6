// The picture on each card of the Play screen, by the card's id.
import type { SceneId } from '../../../shared/content/scenes';

interface CardPicture {
  readonly scene: SceneId;
  readonly rows: readonly string[];
}

// prettier-ignore
export const CARD_PICTURES: Readonly<Record<string, CardPicture>> = {
  marathon: { scene: 'dusk', rows: [
    '...Z.',
    '..LZ.',
    '.OLZ.',
    'SOLZ.',
  ] },
  sprint: { scene: 'sea', rows: [
    '..IIII',
    '......',
    '.IIII.',
    '......',
    'IIII..',
  ] },
  ultra: { scene: 'city', rows: [
    'TTTTT',
    '.OOO.',
    '..O..',
    '.I.I.',
    'TTTTT',
  ] },
  dig: { scene: 'desert', rows: [
    '..L..',
    '..L..',
    '##LL#',
    '#.###',
    '###.#',
  ] },
  survival: { scene: 'forest', rows: [
    '.S...',
    '.SS..',
    '##S##',
    '###.#',
    '#.###',
  ] },
  stages: { scene: 'volcano', rows: [
    '.@@..',
    '.@@.*',
    '#*###',
    '###*#',
  ] },
  master: { scene: 'aurora', rows: [
    'O.O.O',
    'OOOOO',
    'OOOOO',
    'JZJZJ',
  ] },
  zen: { scene: 'peaks', rows: [
    '..T..',
    '.....',
    '.OOO.',
    '.....',
    'IIIII',
  ] },
  daily: { scene: 'dusk', rows: [
    'ZZZZZZZ',
    '.......',
    'S.S.S.S',
    '.......',
    'S.S.O..',
  ] },
};
