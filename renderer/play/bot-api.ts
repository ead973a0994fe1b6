// What the search's worker can be asked. It is told the rules once, as it starts.
import type { BotInput } from '../../shared/bot/bot-input';
import { countFaults, review, type Mistake, type SeatRecording } from '../../shared/bot/review';
import { search, type Move, type SearchOptions } from '../../shared/bot/search';
import type { Ruleset } from '../../shared/rules/ruleset';

export interface Questions {
  think: { readonly input: BotInput; readonly options: SearchOptions; readonly seed: number };
  countFaults: SeatRecording;
  review: SeatRecording;
}

export interface Answers {
  think: readonly Move[];
  countFaults: number;
  review: readonly Mistake[];
}

export type Job = keyof Questions;

export const JOBS: { readonly [Name in Job]: (question: Questions[Name], rules: Ruleset) => Answers[Name] } =
  {
    think: ({ input, options, seed }, rules) => search(rules, input, options, seed),
    countFaults,
    review,
  };
