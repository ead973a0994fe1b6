import { app, type BrowserWindow, dialog } from 'electron';

const MAX_CRASHES = 3;
const WITHIN_MS = 60_000;

/** Loads the page again when its process dies, unless that keeps happening. `report` gets a message for the player. */
export function reloadAfterCrash(window: BrowserWindow, report: (text: string) => void): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    crashes = [...crashes.filter((time) => Date.now() - time < WITHIN_MS), Date.now()];
    if (crashes.length > MAX_CRASHES) {
      dialog.showErrorBox(
        'Tumblewell keeps crashing',
        `The last cause was "${reason}". A game in progress is under Continue.`,
      );
      app.quit();
      return;
    }
    report('The game crashed and has restarted. A game in progress is under Continue.');
    // Navigating from inside this event crashes the main process.
    setImmediate(() => window.isDestroyed() || window.webContents.reload());
  });
}
