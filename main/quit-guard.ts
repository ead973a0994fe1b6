// Quit, the window's close button and Cmd+Q all close the window. It stays open until everything is saved.
import { app, type BrowserWindow } from 'electron';
import { type PlayerData, saveEverything } from './data-handlers';
import { push } from './ipc-gateway';
import { bringForward } from './window';

/** While saving fails, the page is told to ask the player. Returns a function that quits whatever is unsaved. */
export function guardQuit(
  window: BrowserWindow,
  data: PlayerData,
  closeSockets: () => Promise<void>,
): () => void {
  let leaving = false;
  let responsive = true;

  function quitAnyway(): void {
    leaving = true;
    app.quit();
  }

  function ask(cause: string): void {
    if (window.isDestroyed()) return;
    bringForward(window);
    push(window, 'unsaved', cause);
  }

  window.on('unresponsive', () => (responsive = false)).on('responsive', () => (responsive = true));
  window.on('close', (event) => {
    // A page that has crashed or hung could not ask, and the window could never be closed.
    if (leaving || !responsive || window.webContents.isCrashed()) return;
    event.preventDefault();
    void saveEverything(data).then((cause) => (cause === null ? quitAnyway() : ask(cause)));
  });
  app.on('window-all-closed', () => app.quit());
  // The page saves its last moment of play as it closes.
  app.once('will-quit', (event) => {
    event.preventDefault();
    data.games.compact();
    void Promise.allSettled([saveEverything(data), closeSockets()]).then(() => app.exit());
  });
  return quitAnyway;
}
