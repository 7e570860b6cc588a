import { texts } from '../../shared/language';

export const APP_TEXT = texts(
  {
    language: 'Language',
    close: 'Close',
    spaceBar: 'Space',
    less: (what: string) => `${what}: one less`,
    more: (what: string) => `${what}: one more`,
    menu: 'Game and tools',
    log: 'Log',
    rules: 'Rules',
    cancel: 'Cancel',
    copy: 'Copy',
    notCopied: 'The browser does not allow copying. Select the text, and copy it yourself.',
    copied: 'Copied',
    linkDown:
      'Holotable is not answering. Your table is saved. If it was closed, start it again and open the address that it prints.',
    crashed: 'Something went wrong. Your table is saved.',
    reload: 'Reload',
    toStart: 'Back to the start',
    notRemembered: 'This set-up works, but could not be stored for next time.',
    refusals: {
      pieceGone: 'That piece is no longer on the table.',
      tableFull: 'The table is full. Remove a piece first.',
      outlineTooSmall: 'That outline is too small. Draw all the way round the obstacle.',
      nothingToUndo: 'There is no further step.',
      squadTooLarge: 'The squad is too large to be stored. Shorten its notes.',
      noNetwork: 'This computer is in no network. Join the phones’ Wi-Fi, or a hotspot on one of them, and try again.',
      noGame: 'No game is open.',
      gameUnreadable: 'That game cannot be read.',
      handsWithheld:
        'This game was passed on without its hands and decks, so it can only be watched. Its sender can share it with them.',
      notYours: 'That is for another player, or for the table.',
      stale: 'The game had just moved on, so that was not done. Have another look.',
      unknownCard: 'A squad has a card that Holotable does not know.',
      noDeck: 'To play on screen, every player needs a deck that has cards.',
      againstRules: 'Not possible',
      failed: 'Holotable ran into a fault, so that change was not made. Undo and skipping ahead still work.',
      malformed: 'That change was not possible.',
      notSaved:
        'That change could not be saved, so it was not made. Check that the disk has room and can be written to.',
    },
    troubles: {
      damaged: (path: string) =>
        `A stored file was damaged, so Holotable began it afresh. The old one is kept as ${path}.`,
      cutShort: (path: string) =>
        `The saved game was damaged, and is open up to that point. The original is kept as ${path}.`,
      torn: (path: string) =>
        `The last step of the game was cut off while being saved to ${path}. Please enter it again.`,
      newer: (path: string) =>
        `${path} is from a newer Holotable. It is left untouched, and changes to it are not saved. Please update.`,
      unreadable: (path: string) => `${path} cannot be read. It is left untouched, and changes to it are not saved.`,
    },
  },
  {
    language: 'Sprache',
    close: 'Schließen',
    spaceBar: 'Leertaste',
    less: (what) => `${what}: eins weniger`,
    more: (what) => `${what}: eins mehr`,
    menu: 'Partie und Werkzeuge',
    log: 'Protokoll',
    rules: 'Regeln',
    cancel: 'Abbrechen',
    copy: 'Kopieren',
    notCopied: 'Der Browser erlaubt das Kopieren nicht. Markiere den Text und kopiere ihn selbst.',
    copied: 'Kopiert',
    linkDown:
      'Holotable antwortet nicht. Dein Tisch ist gespeichert. Falls es beendet wurde, starte es neu und öffne die ausgegebene Adresse.',
    crashed: 'Etwas ist schiefgegangen. Dein Tisch ist gespeichert.',
    reload: 'Neu laden',
    toStart: 'Zurück zum Start',
    notRemembered: 'Die Einrichtung funktioniert, ließ sich aber nicht für das nächste Mal speichern.',
    refusals: {
      pieceGone: 'Dieses Teil ist nicht mehr auf dem Tisch.',
      tableFull: 'Der Tisch ist voll. Entferne zuerst ein Teil.',
      outlineTooSmall: 'Dieser Umriss ist zu klein. Umfahre das Hindernis ganz.',
      nothingToUndo: 'Es gibt keinen weiteren Schritt.',
      squadTooLarge: 'Die Staffel ist zu groß zum Speichern. Kürze ihre Notizen.',
      noNetwork:
        'Dieser Computer ist in keinem Netz. Tritt dem WLAN der Handys oder dem Hotspot eines davon bei und versuche es erneut.',
      noGame: 'Es ist keine Partie geöffnet.',
      gameUnreadable: 'Diese Partie ist nicht lesbar.',
      handsWithheld:
        'Diese Partie wurde ohne Handkarten und Decks weitergegeben und lässt sich nur ansehen. Ihr Absender kann sie mit ihnen teilen.',
      notYours: 'Das steht einem anderen Spieler zu oder dem Tisch.',
      stale: 'Das Spiel war gerade weitergegangen, deshalb wurde das nicht gemacht. Schau noch einmal hin.',
      unknownCard: 'Eine Staffel enthält eine Karte, die Holotable nicht kennt.',
      noDeck: 'Am Bildschirm braucht jeder Spieler ein Deck mit Karten.',
      againstRules: 'Nicht möglich',
      failed:
        'In Holotable ist ein Fehler aufgetreten, deshalb wurde die Änderung nicht gemacht. Rückgängig und Überspringen gehen weiterhin.',
      malformed: 'Diese Änderung war nicht möglich.',
      notSaved:
        'Die Änderung ließ sich nicht speichern und wurde deshalb nicht gemacht. Prüfe, ob der Datenträger Platz hat und beschreibbar ist.',
    },
    troubles: {
      damaged: (path) =>
        `Eine gespeicherte Datei war beschädigt, deshalb hat Holotable sie neu begonnen. Die alte liegt unter ${path}.`,
      cutShort: (path) =>
        `Die gespeicherte Partie war beschädigt und ist bis zu dieser Stelle geöffnet. Das Original liegt unter ${path}.`,
      torn: (path) =>
        `Der letzte Schritt der Partie wurde beim Speichern in ${path} abgeschnitten. Bitte gib ihn noch einmal ein.`,
      newer: (path) =>
        `${path} stammt von einem neueren Holotable. Die Datei bleibt unberührt, Änderungen daran werden nicht gespeichert. Bitte aktualisiere.`,
      unreadable: (path) =>
        `${path} ist nicht lesbar. Die Datei bleibt unberührt, Änderungen daran werden nicht gespeichert.`,
    },
  },
);
