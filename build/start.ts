import { bundle } from './setup/bundle';
import { runGame } from './setup/game';
import { runScript } from './setup/script';

await runScript(async (args) => {
  await bundle();
  return runGame(args);
});
