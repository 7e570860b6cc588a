import { texts } from '../../shared/language';

export const WATCHING_TEXT = texts(
  {
    spectator: 'Spectator page',
    spectatorNote:
      'Shows the game that is being played, on a second monitor or as a browser source in OBS. It has no secrets and takes no commands, and its address stays the same.',
    address: 'Address',
    transparent: 'Transparent background',
    openWindow: 'Open',
    keepPictures: 'Keep a picture of the mat after each move, for the replay',
    watch: 'Watch the replay',
    askCoach: 'Ask the coach',
  },
  {
    spectator: 'Zuschauerseite',
    spectatorNote:
      'Zeigt die laufende Partie auf einem zweiten Monitor oder als Browserquelle in OBS. Sie kennt keine Geheimnisse, nimmt keine Befehle an und behält ihre Adresse.',
    address: 'Adresse',
    transparent: 'Durchsichtiger Hintergrund',
    openWindow: 'Öffnen',
    keepPictures: 'Nach jeder Bewegung ein Bild der Matte für die Wiederholung aufheben',
    watch: 'Wiederholung ansehen',
    askCoach: 'Den Trainer fragen',
  },
);
