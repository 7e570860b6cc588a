import { Menu, shell, type MenuItemConstructorOptions } from 'electron';
import type { Language } from '../../shared/language';
import { languageFor, type HostLink } from './host-link';
import { SHELL_TEXT } from './text';

type Role = MenuItemConstructorOptions['role'] & keyof (typeof SHELL_TEXT)['en'];

/** On macOS a text field's keys work only through their roles. The page gets a key first, so the table keeps its undo. */
function menuIn(language: Language, dataFolder: string): MenuItemConstructorOptions[] {
  const text = SHELL_TEXT[language];
  const items = (...roles: Role[]): MenuItemConstructorOptions[] => roles.map((role) => ({ role, label: text[role] }));
  return [
    {
      label: 'Holotable',
      submenu: [
        { label: text.dataFolder, click: () => void shell.openPath(dataFolder) },
        { type: 'separator' },
        ...(process.platform === 'darwin' ? items('hide', 'close', 'quit') : items('quit')),
      ],
    },
    { label: text.edit, submenu: items('undo', 'redo', 'cut', 'copy', 'paste', 'selectAll') },
    { label: text.view, submenu: items('togglefullscreen', 'minimize', 'reload', 'toggleDevTools') },
  ];
}

/** The menu follows the language chosen in the app. */
export function installMenu(host: HostLink): void {
  let shown: Language | undefined;
  host.watch(() => {
    const language = languageFor(host);
    if (language !== shown) Menu.setApplicationMenu(Menu.buildFromTemplate(menuIn(language, host.dataFolder)));
    shown = language;
  });
}
