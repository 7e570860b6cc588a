import { texts } from '../../shared/language';

export const STAGE_TEXT = texts(
  {
    start: 'Back to the start',
    table: 'The table',
    fromAbove: 'From above',
    undo: 'Undo',
    redo: 'Redo',
    setUp: 'Set up the camera',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    wholeTable: 'Show the whole table',
    activity: {
      starting: 'Looking at the table…',
      moving: 'Something is moving…',
      watching: 'Watching the table',
      stopped: 'No picture',
    },
    shifts: { [-1]: 'back', 0: 'level', 1: 'forward' },
    hindrances: { ship: 'bumps', obstacle: 'hits an obstacle', edge: 'leaves the mat' },
  },
  {
    start: 'Zurück zum Start',
    table: 'Der Tisch',
    fromAbove: 'Von oben',
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    setUp: 'Kamera einrichten',
    zoomIn: 'Vergrößern',
    zoomOut: 'Verkleinern',
    wholeTable: 'Den ganzen Tisch zeigen',
    activity: {
      starting: 'Der Tisch wird erfasst …',
      moving: 'Etwas bewegt sich …',
      watching: 'Tisch im Blick',
      stopped: 'Kein Bild',
    },
    shifts: { [-1]: 'hinten', 0: 'mittig', 1: 'vorn' },
    hindrances: { ship: 'stößt an', obstacle: 'trifft ein Hindernis', edge: 'verlässt die Matte' },
  },
);
