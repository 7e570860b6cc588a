import { round } from '../../../numbers';
import type { Inquiry } from './prompt';
import type { Referee } from './referee';
import type { Answer, Question } from './state';
import { term, type Word } from './vocabulary';

/** The answers that a measurement allows, the likeliest first. More than one is too close to call. */
export type Possible<T> = readonly T[];

export const either = (likeliest: boolean, sure: boolean): Possible<boolean> =>
  sure ? [likeliest] : [likeliest, !likeliest];

/** The question with its margin, which is worked out only if there is doubt. */
export const withMargin = (question: Question, answers: Possible<Answer>, margin: () => number): Question =>
  answers.length > 1 ? { ...question, marginMm: round(margin(), 1) } : question;

/** Thrown by `decide`. The step is taken back, the players are asked, and it runs again with their answer. */
export class TooClose extends Error {
  constructor(
    readonly question: Question,
    readonly answers: Possible<Answer>,
  ) {
    super(question.topic);
  }
}

/** The players' ruling stands until one of the two pieces moves. */
export function narrow<T extends Answer>(game: Referee, asked: Question, answers: Possible<T>): Possible<T> {
  const ruling = game.state.rulings.find(
    ({ question: { topic, ship, other, detail } }) =>
      topic === asked.topic && ship === asked.ship && other === asked.other && detail === asked.detail,
  );
  return ruling ? [ruling.answer as T] : answers;
}

export function decide<T extends Answer>(game: Referee, question: Question, answers: Possible<T>): T {
  const left = narrow(game, question, answers);
  if (left.length > 1 && !game.guesses) throw new TooClose(question, left);
  return left[0];
}

export function answerWord(answer: Answer): Word {
  if (typeof answer === 'number') return { range: answer };
  return term(typeof answer === 'string' ? answer : answer ? 'yes' : 'no');
}

export const askForRuling = (game: Referee, { question, answers }: TooClose): Inquiry => ({
  kind: 'ruling',
  seat: null,
  ship: question.ship,
  question,
  // In a fixed order, so that the measurement's lean does not sway the players.
  options: answers
    .toSorted((a, b) => (typeof a === 'boolean' ? Number(b) - Number(a) : String(a) < String(b) ? -1 : 1))
    .map((answer) => ({
      id: String(answer),
      label: [answerWord(answer)],
      take: () => game.emit({ kind: 'ruled', question, answer }),
    })),
  likeliest: String(answers[0]),
});
