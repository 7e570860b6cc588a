import { sidesOf, type Mat } from '../../shared/geometry/play-area';
import { formatNumber, texts, type Language } from '../../shared/language';
import type { Tip } from './tips';
import type { BackEnd } from './worker/gpu-trial';

export const matText = (language: Language, mat: Mat): string =>
  sidesOf(mat)
    .map((mm) => formatNumber(language, mm, Number.isInteger(mm) ? 0 : 1))
    .join(' × ');

type Tips = Record<Tip, { what: string; why: string }>;

const TIPS = texts<Tips>(
  {
    wholeMat: { what: 'Get all of the mat into the picture', why: 'Ships in the missing corners cannot be followed.' },
    light: { what: 'More light', why: 'A dim picture is grainy. A lamp beside the table is best.' },
    focus: { what: 'Focus on the middle of the mat', why: 'Wipe the lens, too.' },
    glare: { what: 'Less glare', why: 'Move the lamp or the camera until no lamp is mirrored in the mat.' },
    closer: { what: 'Move the camera closer', why: 'The far ships have few pixels. 1080p or more helps as well.' },
    tiltMore: { what: 'Tilt the camera more', why: 'From above, miniatures hide their bases. 30–45° is best.' },
    tiltLess: { what: 'Put the camera higher', why: 'From this low, ships hide each other. 30–45° is best.' },
    edges: { what: 'Let the camera see the mat’s edges', why: 'Corners placed by hand are less exact.' },
    emptyMat: {
      what: 'Show it the empty mat',
      why: 'Clear it for a moment. Pieces are then told from its artwork more surely.',
    },
    library: { what: 'Show it your obstacles', why: 'Once, on white paper. Their outlines are then exact.' },
    inserts: { what: 'Use printed inserts', why: 'Some bases are hard to measure on this table.' },
  },
  {
    wholeMat: { what: 'Die ganze Matte ins Bild bringen', why: 'Schiffe in den fehlenden Ecken gehen verloren.' },
    light: { what: 'Mehr Licht', why: 'Ein dunkles Bild rauscht. Am besten ist eine Lampe neben dem Tisch.' },
    focus: { what: 'Auf die Mitte der Matte scharf stellen', why: 'Wische auch die Linse ab.' },
    glare: {
      what: 'Weniger Spiegelung',
      why: 'Versetze Lampe oder Kamera, bis sich keine Lampe in der Matte spiegelt.',
    },
    closer: {
      what: 'Die Kamera näher heranrücken',
      why: 'Ferne Schiffe haben wenige Pixel. Auch 1080p oder mehr hilft.',
    },
    tiltMore: { what: 'Die Kamera stärker neigen', why: 'Von oben verdecken Modelle ihre Basen. Ideal sind 30–45°.' },
    tiltLess: { what: 'Die Kamera höher stellen', why: 'So flach verdecken Schiffe einander. Ideal sind 30–45°.' },
    edges: { what: 'Die Ränder der Matte zeigen', why: 'Von Hand gesetzte Ecken sind weniger genau.' },
    emptyMat: {
      what: 'Die leere Matte zeigen',
      why: 'Räume sie kurz ab. Spielsteine sind dann sicherer vom Motiv zu unterscheiden.',
    },
    library: { what: 'Deine Hindernisse zeigen', why: 'Einmal, auf weißem Papier. Ihre Umrisse sind dann genau.' },
    inserts: { what: 'Gedruckte Einleger verwenden', why: 'Manche Basen sind auf diesem Tisch schwer zu messen.' },
  },
);

const BACK_ENDS = texts<Record<BackEnd, string>>(
  { processor: 'Processor', graphics: 'Graphics card and processor' },
  { processor: 'Prozessor', graphics: 'Grafikkarte und Prozessor' },
);

export const CAMERA_TEXT = texts(
  {
    title: 'How well the camera sees',
    helps: 'What would help most',
    allWell: 'Nothing to improve: this is a good set-up.',
    doIt: 'Set up',
    tips: TIPS.en,
    figures: {
      ships: 'Ships are usually within',
      obstacles: 'Obstacles are usually within',
      tilt: 'Tilt',
      detail: 'Detail in the middle',
      height: 'Height of the tokens',
      lock: 'Focus and exposure',
      backEnd: 'Computed on',
    },
    locked: 'Locked',
    automatic: 'Automatic',
    backEnds: BACK_ENDS.en,
    inserts: 'Printed inserts',
    insertsAdvice:
      'Numbered cards that lie on a base in place of its token, so that the camera knows which ship is which. Bases with and without them mix.',
    pdf: (paper: string) => `PDF, ${paper}`,
    report: {
      title: 'Did the camera get something wrong?',
      advice:
        'Put the pieces right on screen first. The camera’s whole picture is then saved with your corrections, on this computer only.',
      save: 'Report a bad detection',
      saved: 'Saved in this folder:',
      failed: 'The report could not be saved. Check the camera and the disk, and try again.',
    },
    recalibrated: {
      bumped: 'The camera or the mat has moved. Holotable has adjusted to it.',
      mirrored: 'This camera mirrors its picture. Holotable has turned it the right way round.',
    },
    measured: (size: string) => `By the bases on it, the mat is ${size} mm. Holotable has adjusted to that.`,
    fewObstacles: (found: number, all: number) => `Only ${found} of ${all} obstacles have been found.`,
    tapObstacle: 'Tap one that was missed, and the camera outlines it. A shot across it would count as clear.',
    noMoreObstacles: 'There are no more',
    nothingToOutline: 'The camera makes out no obstacle there. Tap its middle, or draw round it.',
  },
  {
    title: 'Wie gut die Kamera sieht',
    helps: 'Was am meisten helfen würde',
    allWell: 'Nichts zu verbessern: Der Aufbau ist gut.',
    doIt: 'Einrichten',
    tips: TIPS.de,
    figures: {
      ships: 'Schiffe meist genau auf',
      obstacles: 'Hindernisse meist genau auf',
      tilt: 'Neigung',
      detail: 'Auflösung in der Mitte',
      height: 'Höhe der Plättchen',
      lock: 'Fokus und Belichtung',
      backEnd: 'Gerechnet wird mit',
    },
    locked: 'Festgestellt',
    automatic: 'Automatisch',
    backEnds: BACK_ENDS.de,
    inserts: 'Gedruckte Einleger',
    insertsAdvice:
      'Nummerierte Karten, die statt des Plättchens auf der Basis liegen. So weiß die Kamera, welches Schiff welches ist. Basen mit und ohne Einleger lassen sich mischen.',
    pdf: (paper) => `PDF, ${paper}`,
    report: {
      title: 'Hat sich die Kamera geirrt?',
      advice:
        'Berichtige zuerst die Figuren auf dem Bildschirm. Das ganze Kamerabild wird dann mit deinen Korrekturen gespeichert, nur auf diesem Computer.',
      save: 'Falsche Erkennung melden',
      saved: 'Gespeichert in diesem Ordner:',
      failed: 'Die Meldung ließ sich nicht speichern. Prüfe Kamera und Festplatte und versuche es erneut.',
    },
    recalibrated: {
      bumped: 'Kamera oder Matte wurden bewegt. Holotable hat sich darauf eingestellt.',
      mirrored: 'Diese Kamera spiegelt ihr Bild. Holotable hat es richtig herum gedreht.',
    },
    measured: (size) => `Nach den Basen darauf misst die Matte ${size} mm. Holotable hat sich darauf eingestellt.`,
    fewObstacles: (found, all) => `Erst ${found} von ${all} Hindernissen sind gefunden.`,
    tapObstacle: 'Tippe auf ein übersehenes, dann umreißt es die Kamera. Ein Schuss darüber gälte sonst als frei.',
    noMoreObstacles: 'Mehr gibt es nicht',
    nothingToOutline: 'Dort erkennt die Kamera kein Hindernis. Tippe auf seine Mitte, oder umfahre es.',
  },
);
