// What the search's worker can be asked. It is told the rules once, as it starts.
import { countFaults, review, type Mistake, type Played } from '../../shared/bot/review';
import { think, type Judgement, type Move } from '../../shared/bot/search';
import type { Sight } from '../../shared/bot/bot-input';
import type { Ruleset } from '../../shared/rules/ruleset';

export interface Questions {
  think: { readonly sight: Sight; readonly judgement: Judgement; readonly seed: number };
  countFaults: Played;
  review: Played;
}

export interface Answers {
  think: readonly Move[];
  countFaults: number;
  review: readonly Mistake[];
}

export type Job = keyof Questions;

export const JOBS: { readonly [Name in Job]: (question: Questions[Name], rules: Ruleset) => Answers[Name] } =
  {
    think: ({ sight, judgement, seed }, rules) => think(rules, sight, judgement, seed),
    countFaults,
    review,
  };
