import { app } from 'electron';
import { pageUrl } from './app-protocol';

/** Denies every session and page whatever the game does not need. Must be called before the app is ready. */
export function lockDown(): void {
  app.on('session-created', (session) => {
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
