import { app } from 'electron';
import { SETTINGS } from '../shared/stored/settings';
import { keepAwake } from './awake';
import { createSaver } from './files/saver';
import { openStore, type Disk } from './files/store';
import type { Flags } from './flags';
import { openGateway, push } from './gateway';
import { createNotices } from './notices';
import { servePage } from './page';
import { openRecords } from './records';
import { bringForward, createWindow } from './window';

/** Opens the player's files and the window, and connects the two. */
export function run(flags: Flags): void {
  const { notify, attach } = createNotices();
  const disk: Disk = { folder: app.getPath('userData'), saver: createSaver(notify), notify };
  const settings = openStore(disk, 'settings', SETTINGS);
  const records = openRecords(disk);
  if (flags.fullscreen) void settings.set({ ...settings.get(), fullscreen: true });
  let { launch } = flags;

  servePage();
  const window = createWindow(settings);
  openGateway(window, {
    start() {
      const startup = {
        settings: settings.get(),
        launch,
        notices: attach((notice) => push(window, 'notice', notice)),
      };
      launch = null;
      keepAwake(false);
      return startup;
    },
    async changeSettings(patch) {
      if (patch.fullscreen !== undefined) window.setFullScreen(patch.fullscreen);
      await settings.set({ ...settings.get(), ...patch });
    },
    readScores: records.read,
    async recordGame(game) {
      await records.addGame(game);
    },
    async recordDuel(duel) {
      await records.addDuel(duel);
    },
    async renameGame({ id, name }) {
      await records.rename(id, name);
    },
    keepAwake,
    quit: () => app.quit(),
  });

  app.on('second-instance', () => bringForward(window));
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void disk.saver.flush().then(() => app.exit());
  });
}
