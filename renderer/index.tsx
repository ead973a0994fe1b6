import { render } from 'preact';
import { call } from './bridge';
import { watchCommands } from './input/commands';
import { createApp, open } from './ui/app';
import { launchGame } from './ui/game/solo';
import { followPointer, obey } from './ui/navigation';
import { Root } from './ui/root';
import { Title } from './ui/screens/title';
import { offerWizard } from './ui/settings/wizard';

const startup = await call('start', null);
const app = createApp(startup);
// The menus listen first so that they hear last: a running game keeps its presses from them.
watchCommands(app.devices, obey);
offerWizard(app);
followPointer(app.devices);
open(app, () => <Title />);
if (startup.launch) launchGame(app, startup.launch);
render(<Root app={app} />, document.body);
