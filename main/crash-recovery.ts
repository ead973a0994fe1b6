import { app, type BrowserWindow, dialog, type RenderProcessGoneDetails } from 'electron';
import { t } from '../shared/messages/translate';

const MAX_CRASHES = 3;
const WITHIN_MS = 60_000;

function causeOfCrash(reason: RenderProcessGoneDetails['reason']): string {
  if (reason === 'oom' || reason === 'memory-eviction') return t('The computer is out of memory.');
  if (reason === 'killed') return t('The system or another program stopped the game.');
  return t('The system reported an unusual error ({code}).', { code: reason });
}

/** Loads the page again when its process dies, unless that keeps happening. `report` gets a message for the player. */
export function reloadAfterCrash(window: BrowserWindow, report: (text: string) => void): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    crashes = [...crashes.filter((time) => Date.now() - time < WITHIN_MS), Date.now()];
    if (crashes.length > MAX_CRASHES) {
      dialog.showErrorBox(
        t('Tumblewell keeps crashing'),
        t('{cause} If you were in a game, choose Continue next time.', { cause: causeOfCrash(reason) }),
      );
      app.quit();
      return;
    }
    report(t('The game crashed and has restarted. If you were playing, choose Continue.'));
    // Navigating from inside this event crashes the main process.
    setImmediate(() => window.isDestroyed() || window.webContents.reload());
  });
}
