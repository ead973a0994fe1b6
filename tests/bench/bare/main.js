// The least that an Electron game can be, to measure the real one against.
import { join } from 'node:path';
import { app, BrowserWindow, Menu } from 'electron';

Menu.setApplicationMenu(null);
app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 800, backgroundColor: '#12151f' });
  window.loadFile(join(import.meta.dirname, 'index.html'), {
    hash: app.commandLine.getSwitchValue('drawing'),
  });
});
