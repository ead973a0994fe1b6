import { bundle } from './setup/bundle';
import { runGame } from './setup/launch-game';
import { runScript } from './setup/run-script';

await runScript(async (args) => {
  await bundle();
  return runGame(args);
});
