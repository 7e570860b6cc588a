import { useState } from 'react';
import { isComputer } from '../../../../shared/xwing/engine/core/ways';
import type { Lesson } from '../../../../shared/xwing/players/coach';
import { planningOf, type Step } from '../../../../shared/xwing/replay/steps';
import type { Playback } from '../../../ui/replay/use-playback';

/** The lessons to draw at the step that is shown, and the way to one. A replay that has not begun goes to the first. */
export function useLessons(
  lessons: readonly Lesson[] | undefined,
  steps: readonly Step[],
  { index, seek, pause }: Playback,
): [readonly Lesson[], (lesson: Lesson) => void] {
  const [chosen, choose] = useState<Lesson>();
  const teach = (lesson: Lesson): void => {
    choose(lesson);
    seek(planningOf(steps, lesson.round));
    pause();
  };
  const first = lessons?.find(({ seat }) => !isComputer(steps[0].scene, seat)) ?? lessons?.at(0);
  if (first && !chosen) {
    if (index === 0) teach(first);
    else choose(first);
  }
  const due = (lessons ?? []).filter(({ round }) => planningOf(steps, round) === index);
  return [chosen && due.includes(chosen) ? [chosen] : due, teach];
}
