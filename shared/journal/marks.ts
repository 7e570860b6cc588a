/** What a replay's timeline points out. */
export const MARKS = ['attack', 'kill', 'points', 'note', 'coach'] as const;
export type Mark = (typeof MARKS)[number];

export const marksAmong = (holds: Partial<Record<Mark, boolean>>): Mark[] => MARKS.filter((mark) => holds[mark]);
