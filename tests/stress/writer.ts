// Plays the main process's part for ever: it starts and ends games, and prints the id of each that is acknowledged.
import { writeSync } from 'node:fs';
import { openLibrary } from '../support/library';
import { mashedReplay } from '../support/replays';

const [folder, first] = process.argv.slice(2);
const { games } = openLibrary(folder);
await games.settled();
for (let seed = Number(first); ; seed++) {
  const replay = mashedReplay(seed);
  await games.begin(mashedReplay(seed, {}, 20));
  const { saved } = await games.end(replay);
  writeSync(1, saved ? `${replay.id}\n` : 'unsaved\n');
}
