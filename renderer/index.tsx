import { render } from 'preact';
import { call } from './bridge';
import { createApp, open } from './ui/app';
import { launchGame } from './ui/game/solo';
import { Root } from './ui/root';
import { Title } from './ui/screens/title';

const startup = await call('start', null);
const app = createApp(startup);
open(app, () => <Title />);
if (startup.launch) launchGame(app, startup.launch);
render(<Root app={app} />, document.body);
