// `npm run bench -- [PART...]` runs the named parts, or all of them.
import { generator, ladder, survival } from './cpu';
import { engine, replays } from './engine';

const PARTS: Record<string, () => unknown> = { engine, replays, generator, survival, ladder };

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`No part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) await PARTS[name]();
