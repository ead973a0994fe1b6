import { Menu } from 'electron';

/**
 * The default menu closes on Ctrl+W, reloads on Ctrl+R and swallows keys after a tap of Alt.
 * macOS needs one all the same, for Cmd+Q and for pasting a name.
 */
export function setMenu(): void {
  const mac = process.platform === 'darwin';
  Menu.setApplicationMenu(
    mac ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }]) : null,
  );
}
