import { app, type Session } from 'electron';
import { pageUrl } from './page';

/** The page's policy already forbids these. This also covers whatever has no page. */
function cutOffNetwork(session: Session): void {
  const ours = new URL(pageUrl()).host;
  session.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, ({ url }, answer) => {
    // Only `npm run dev` serves the page over HTTP.
    answer({ cancel: !pageUrl().startsWith('http') || new URL(url).host !== ours });
  });
  // Otherwise Electron fetches a dictionary at start, even with spellcheck off.
  session.setSpellCheckerLanguages([]);
}

/** Denies every session and page whatever the game does not need. Must be called before the app is ready. */
export function lockDown(): void {
  // Where the system is set to detect a proxy, Chromium would search the network for one.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', (session) => {
    cutOffNetwork(session);
    session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
    session.setPermissionCheckHandler(() => false);
    session.on('will-download', (event) => event.preventDefault());
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const reloads = event.isMainFrame && event.url === pageUrl();
      if (!reloads) event.preventDefault();
    });
  });
}
