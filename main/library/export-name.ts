import { titleOf } from '../../shared/content/display-names';
import { playerName } from '../../shared/stored/player-name';
import { type Replay, REPLAY_EXTENSION } from '../../shared/stored/replay';
import { localDay } from './local-day';

/** Short enough in UTF-8 for any file system. */
const MAX_CHARACTERS = 61;

/** The words of a name or a translation, without anything that a system would read as a path or an option. */
export function safeWords(text: string): string {
  const plain = text.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim();
  return Array.from(plain).slice(0, MAX_CHARACTERS).join('').trim();
}

/** For a name that has the game's own in it, so that it cannot be the name of a device. */
export const datedName = (words: string, date: string | Date): string =>
  [safeWords(words), localDay(date)].filter(Boolean).join(' ');

export function fileNameOf({ setup, players, date }: Replay): string {
  const words = ['Tumblewell', titleOf(setup), ...players.map(playerName)].join(' ');
  return `${datedName(words, date)}.${REPLAY_EXTENSION}`;
}
