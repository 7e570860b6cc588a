import { texts } from '../../../shared/language';
import type { CornerProblem } from './corners';

export const CORNER_PROBLEM_TEXT = texts<Record<CornerProblem, string>>(
  {
    crossed: 'The outline crosses itself or has a dent. Put one point on each corner of the mat, in order round it.',
    tooSmall: 'The corners are too close together. Put them on the corners of the mat, or move the camera closer.',
    notSquare: 'No camera sees a mat like this. Check that each point is on a corner of the play area.',
  },
  {
    crossed: 'Der Umriss kreuzt sich oder hat eine Delle. Setze der Reihe nach auf jede Ecke der Matte einen Punkt.',
    tooSmall: 'Die Ecken liegen zu dicht beieinander. Setze sie auf die Ecken der Matte oder rücke die Kamera näher.',
    notSquare: 'So sieht keine Kamera eine Matte. Prüfe, ob jeder Punkt auf einer Ecke der Spielfläche liegt.',
  },
);
