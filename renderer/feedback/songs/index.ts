// The game's music: a song for the menus, one named after each scene, and two more for the plain ground.
import { aurora } from './aurora';
import { city } from './city';
import { clockwork } from './clockwork';
import { desert } from './desert';
import { downstream } from './downstream';
import { dusk } from './dusk';
import { forest } from './forest';
import { lantern } from './lantern';
import { peaks } from './peaks';
import { sea } from './sea';
import { volcano } from './volcano';

export const SONGS = {
  lantern,
  downstream,
  dusk,
  clockwork,
  forest,
  city,
  sea,
  desert,
  peaks,
  aurora,
  volcano,
};
export type SongName = keyof typeof SONGS;

export const MENU_SONG: SongName = 'lantern';
export const PLAY_SONGS = (Object.keys(SONGS) as SongName[]).filter((name) => name !== MENU_SONG);
