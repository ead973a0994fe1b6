#!/usr/bin/env node
// The `tumblewell` command of the npm package. Its bundle lies two folders deep, as PROJECT_ROOT expects.
import { runGame } from './setup/game';
import { runScript } from './setup/script';

await runScript(runGame);
