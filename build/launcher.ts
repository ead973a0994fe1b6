#!/usr/bin/env node
// The `tumblewell` command of the npm package. Its bundle lies two folders deep, as PROJECT_ROOT expects.
import { runGame } from './setup/launch-game';
import { runScript } from './setup/run-script';

await runScript(runGame);
