// How many nodes the CPUs of one game may search. They think less while the machine is falling behind.

/** Half a frame at 60 Hz. A page whose timers run this late is about to miss one. */
const LATE_PAGE_MS = 8;
/** An answer is late once it has taken this share of the CPU's reaction time. */
const LATE_SHARE = 0.5;
/** Enough to keep a clean stack. Levels that search fewer are never cut. */
const FEWEST_NODES = 500;
const SMALLEST_SHARE = 1 / 32;
const RECOVERY = 1.1;

export interface ThinkBudget {
  /** Of each level's nodes, from `SMALLEST_SHARE` to 1. */
  share: number;
  /** Searches that have not been answered. */
  waiting: number;
}

export const fullBudget = (): ThinkBudget => ({ share: 1, waiting: 0 });

const halve = (budget: ThinkBudget): void => void (budget.share = Math.max(SMALLEST_SHARE, budget.share / 2));

/** Returns the nodes for a search, which are fewer behind a queue. `lagMs` is how late the page came to ask for it. */
export function startSearch(budget: ThinkBudget, nodes: number, lagMs: number): number {
  if (lagMs > LATE_PAGE_MS) halve(budget);
  budget.waiting++;
  return Math.max(Math.min(nodes, FEWEST_NODES), Math.round((nodes * budget.share) / budget.waiting));
}

export function endSearch(budget: ThinkBudget, tookMs: number, reactionMs: number): void {
  budget.waiting--;
  if (tookMs > LATE_SHARE * reactionMs) halve(budget);
  else budget.share = Math.min(1, budget.share * RECOVERY);
}
