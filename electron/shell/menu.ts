import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { languageOf, type Language } from '../../shared/language';
import type { Host } from '../host/host';
import { SHELL_TEXT } from './text';

/** Undo and zoom are left out: the table has its own, on the same keys. */
function menuIn(language: Language): MenuItemConstructorOptions[] {
  const text = SHELL_TEXT[language];
  return [
    { label: 'Holotable', submenu: [{ role: 'quit', label: text.quit }] },
    {
      label: text.edit,
      submenu: (['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role, label: text[role] })),
    },
    {
      label: text.view,
      submenu: [
        { role: 'togglefullscreen', label: text.fullScreen },
        { role: 'reload', label: text.reload },
        { role: 'toggleDevTools', label: text.developerTools },
      ],
    },
  ];
}

/** The menu follows the language chosen in the app. */
export function installMenu(host: Host): void {
  let shown: Language | undefined;
  host.watch(({ settings }) => {
    const language = settings.language ?? languageOf(app.getLocale());
    if (language !== shown) Menu.setApplicationMenu(Menu.buildFromTemplate(menuIn(language)));
    shown = language;
  });
}
