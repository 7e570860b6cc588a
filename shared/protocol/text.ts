import { texts } from '../language';
import type { FileProblem } from './games';

interface FileText {
  readonly problems: Record<FileProblem, string>;
  readonly bothKept: string;
  readonly folderInUse: (folder: string) => string;
  readonly logIsAt: (path: string) => string;
}

export const FILE_TEXT = texts<FileText>(
  {
    problems: {
      notAGame: 'This is not a saved Holotable game.',
      newer: 'This was saved by a newer Holotable, and is left untouched. Please update.',
      damaged: 'The beginning of this saved game is damaged.',
      unreadable: 'The file cannot be read.',
      packed: 'This is a shared game file. Move it out of the data folder, and open it with “Open a game file”.',
      tooLarge: 'A game file may have 200 MB at most, packed or unpacked.',
      unsafe: 'This zip would unpack outside its folder, so nothing was taken from it.',
      badZip: 'The file is damaged or incomplete, or not a zip.',
      notABackup: 'This is not a Holotable backup.',
      notSaved: 'It could not be stored. Check that the disk has room and can be written to.',
      disconnected: 'The file did not arrive. Check that it is still there, and that Holotable is running.',
    },
    bothKept: 'This game has gone on differently here, so both versions are kept. It counts once in the record.',
    folderInUse: (folder) => `Another Holotable is using the data folder ${folder}. Close it first.`,
    logIsAt: (path) => `The details are in the log: ${path}`,
  },
  {
    problems: {
      notAGame: 'Das ist keine gespeicherte Holotable-Partie.',
      newer: 'Das stammt von einem neueren Holotable und bleibt unberührt. Bitte aktualisiere.',
      damaged: 'Der Anfang dieser gespeicherten Partie ist beschädigt.',
      unreadable: 'Die Datei ist nicht lesbar.',
      packed: 'Das ist eine geteilte Partie. Nimm sie aus dem Datenordner und öffne sie mit „Partiedatei öffnen“.',
      tooLarge: 'Eine Partiedatei darf höchstens 200 MB haben, gepackt wie entpackt.',
      unsafe: 'Diese Zip-Datei würde außerhalb ihres Ordners entpackt, deshalb wurde nichts übernommen.',
      badZip: 'Die Datei ist beschädigt, unvollständig oder keine Zip-Datei.',
      notABackup: 'Das ist keine Sicherung von Holotable.',
      notSaved: 'Das ließ sich nicht speichern. Prüfe, ob der Datenträger Platz hat und beschreibbar ist.',
      disconnected: 'Die Datei ist nicht angekommen. Prüfe, ob sie noch da ist und ob Holotable läuft.',
    },
    bothKept:
      'Diese Partie ist hier anders weitergegangen, deshalb bleiben beide Fassungen erhalten. In der Bilanz zählt sie einmal.',
    folderInUse: (folder) => `Ein anderes Holotable verwendet den Datenordner ${folder}. Beende es zuerst.`,
    logIsAt: (path) => `Die Einzelheiten stehen im Fehlerprotokoll: ${path}`,
  },
);
