import { Menu, type MenuItemConstructorOptions } from 'electron';

/** The stock View menu would also offer reloading, zooming and the developer tools. */
const MAC_MENU: MenuItemConstructorOptions[] = [
  { role: 'appMenu' },
  { role: 'fileMenu' },
  { role: 'editMenu' },
  { label: 'View', submenu: [{ role: 'togglefullscreen' }] },
  { role: 'windowMenu' },
];

/**
 * The default menu closes on Ctrl+W, reloads on Ctrl+R and swallows keys after a tap of Alt.
 * macOS still needs a menu, for Cmd+Q and for pasting a name.
 */
export function setMenu(): void {
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(MAC_MENU) : null);
}
