// Chromium makes no network request. The sockets of network play are Node's, in `network/`.
import { app, type Session } from 'electron';
import { pageUrl } from './app-protocol';

/** The page's Content Security Policy already forbids requests. This also covers those made outside a page. */
function cancelRequests(session: Session): void {
  const ours = new URL(pageUrl()).host;
  session.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, ({ url }, answer) => {
    // Only `npm run dev` serves the page over HTTP.
    answer({ cancel: !pageUrl().startsWith('http') || new URL(url).host !== ours });
  });
  // Otherwise Electron fetches a dictionary at start, even with spellcheck off.
  session.setSpellCheckerLanguages([]);
}

/** Must be called before the app is ready. */
export function blockNetwork(): void {
  // Where the system is set to detect a proxy, Chromium would search the network for one.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', cancelRequests);
}
