import { render } from 'preact';
import type { Startup } from '../shared/ipc';
import { call } from './bridge';
import { firstFrame } from './first-frame';
import { watchCommands } from './input/menu-commands';
import { createApp, open } from './ui/app';
import { prepareDates } from './ui/format';
import { launchGame } from './ui/game/start-game';
import { loadLibrary } from './ui/library';
import { followPointer, ignoreStrayClicks, runMenuCommand } from './ui/menu-navigation';
import { playMenuSounds } from './ui/preferences';
import { acceptReplays } from './ui/replays/open-replay';
import { Root } from './ui/root';
import { Title } from './ui/screens/title';
import { offerWizard } from './ui/settings/pad-wizard';

async function start(startup: Startup): Promise<void> {
  const app = createApp(startup);
  // The menus listen first so that they hear last: a running game keeps its presses from them.
  watchCommands(app.devices, runMenuCommand);
  offerWizard(app);
  followPointer(app.devices);
  ignoreStrayClicks();
  playMenuSounds(app);
  acceptReplays(app);
  // Pausing saves the game to the moment.
  addEventListener('beforeunload', () => app.running?.pause());
  open(app, () => <Title />);
  if (startup.launch) launchGame(app, startup.launch);
  render(<Root app={app} />, document.body);
  await firstFrame;
  await loadLibrary(app);
  requestIdleCallback(prepareDates);
}

// A top-level await would split the bundle in two, and each file costs a trip through the main process.
void call('start', null).then(start);
