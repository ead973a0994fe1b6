import { type Replay, REPLAY_EXTENSION } from '../../shared/stored/replay';
import { localDay } from './local-day';

/** Short enough in UTF-8 for any file system. */
const MAX_CHARACTERS = 50;

/** A name to export under, with nothing in it that a system would read as a path, a device or an option. */
export function fileNameOf({ setup, players, date }: Replay): string {
  const words = [setup.mode.name, setup.rules.name, ...players.map(({ name }) => name)].join(' ');
  const plain = Array.from(words.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim())
    .slice(0, MAX_CHARACTERS)
    .join('');
  return `${['Tumblewell', plain.trim(), localDay(date)].filter(Boolean).join(' ')}.${REPLAY_EXTENSION}`;
}
