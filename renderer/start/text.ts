import { texts } from '../../shared/language';

export const START_TEXT = texts(
  {
    tagline: 'Arcs, ranges and maneuvers, drawn on your real X-Wing table.',
    webcam: 'Use a webcam',
    webcamNote: 'Point it at your mat. Setting up takes a minute.',
    demo: 'Try the demo camera',
    demoNote: 'A simulated table, with ships that you can drag.',
    file: 'Open a photo or video',
    fileNote: 'Measure a table that you have recorded.',
    drawn: 'Draw a table',
    drawnNote: 'No camera: place the ships by hand.',
    opening: 'One moment…',
    privacy: 'Holotable works offline. Pictures never leave this computer.',
    fanProject:
      'An unofficial, non-commercial fan project under the MIT licence. It is not affiliated with or endorsed by Lucasfilm, Fantasy Flight Games or Atomic Mass Games. Star Wars and X-Wing are trademarks of their owners.',
  },
  {
    tagline: 'Feuerwinkel, Reichweiten und Manöver, direkt auf deinem echten X-Wing-Tisch.',
    webcam: 'Webcam verwenden',
    webcamNote: 'Richte sie auf deine Matte. Das Einrichten dauert eine Minute.',
    demo: 'Demo-Kamera ausprobieren',
    demoNote: 'Ein simulierter Tisch mit Schiffen zum Verschieben.',
    file: 'Foto oder Video öffnen',
    fileNote: 'Miss auf einem Tisch nach, den du aufgenommen hast.',
    drawn: 'Tisch zeichnen',
    drawnNote: 'Ohne Kamera: Setze die Schiffe von Hand.',
    opening: 'Einen Moment …',
    privacy: 'Holotable arbeitet offline. Bilder verlassen diesen Computer nie.',
    fanProject:
      'Ein inoffizielles, nichtkommerzielles Fanprojekt unter der MIT-Lizenz. Es steht in keiner Verbindung zu Lucasfilm, Fantasy Flight Games oder Atomic Mass Games und wird von ihnen nicht unterstützt. Star Wars und X-Wing sind Marken ihrer Inhaber.',
  },
);
