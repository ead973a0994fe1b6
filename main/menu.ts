import { Menu, type MenuItemConstructorOptions } from 'electron';
import { t } from '../shared/messages/translate';

const SEPARATOR = { type: 'separator' } as const;

/** Electron's own labels for these roles are in English only. Its View menu also reloads, zooms and opens the developer tools. */
const macMenu = (): MenuItemConstructorOptions[] => [
  {
    label: 'Tumblewell',
    submenu: [
      { role: 'about', label: t('About Tumblewell') },
      SEPARATOR,
      { role: 'services', label: t('Services') },
      SEPARATOR,
      { role: 'hide', label: t('Hide Tumblewell') },
      { role: 'hideOthers', label: t('Hide Others') },
      { role: 'unhide', label: t('Show All') },
      SEPARATOR,
      { role: 'quit', label: t('Quit Tumblewell') },
    ],
  },
  { label: t('File'), submenu: [{ role: 'close', label: t('Close Window') }] },
  {
    label: t('Edit'),
    submenu: [
      { role: 'undo', label: t('Undo') },
      { role: 'redo', label: t('Redo') },
      SEPARATOR,
      { role: 'cut', label: t('Cut') },
      { role: 'copy', label: t('Copy') },
      { role: 'paste', label: t('Paste') },
      { role: 'selectAll', label: t('Select All') },
    ],
  },
  { label: t('View'), submenu: [{ role: 'togglefullscreen', label: t('Toggle Full Screen') }] },
  {
    role: 'window',
    label: t('Window'),
    submenu: [
      { role: 'minimize', label: t('Minimise') },
      { role: 'zoom', label: t('Zoom') },
      SEPARATOR,
      { role: 'front', label: t('Bring All to Front') },
    ],
  },
];

/**
 * The default menu closes on Ctrl+W, reloads on Ctrl+R and swallows keys after a tap of Alt.
 * macOS still needs a menu, for Cmd+Q and for pasting a name.
 */
export function setMenu(): void {
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(macMenu()) : null);
}
