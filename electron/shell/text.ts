import { texts } from '../../shared/language';

export const SHELL_TEXT = texts(
  {
    couldNotStart: 'Holotable could not start',
    quit: 'Quit',
    edit: 'Edit',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    view: 'View',
    reload: 'Reload',
    fullScreen: 'Full screen',
    developerTools: 'Developer tools',
  },
  {
    couldNotStart: 'Holotable konnte nicht starten',
    quit: 'Beenden',
    edit: 'Bearbeiten',
    cut: 'Ausschneiden',
    copy: 'Kopieren',
    paste: 'Einfügen',
    selectAll: 'Alles auswählen',
    view: 'Ansicht',
    reload: 'Neu laden',
    fullScreen: 'Vollbild',
    developerTools: 'Entwicklerwerkzeuge',
  },
);
