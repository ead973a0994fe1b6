// Runs Practice: a game that never ends, with undo, hints and a finesse trainer.
import { watchFinesse, type FinesseFault } from '../../../shared/bot/finesse';
import { practiceMode, withRoomFor } from '../../../shared/content/practice';
import type { MatchEvent } from '../../../shared/engine/events';
import { createMatch } from '../../../shared/engine/match';
import { seatSetup } from '../../../shared/engine/setup';
import { currentSpawnEvent } from '../../../shared/engine/spawn';
import type { Start } from '../../../shared/engine/start-position';
import type { Ruleset } from '../../../shared/rules/ruleset';
import type { PracticeChoice } from '../../../shared/stored/settings';
import { NEVER_FALLS } from '../../../shared/time';
import { at } from '../../../shared/util';
import { swapMatch, type Session } from '../../play/game-controller';
import { createHinter, type Hint } from '../../play/hints';
import { randomSeed } from '../../play/seed';
import { remember, travel, undoStep, type History } from '../../play/undo';
import { changeSettings, toast, type App } from '../app';
import type { Run } from '../game/plan';
import { runGame } from '../game/run';
import { soloPlayer } from '../players';
import { PracticeMenu } from './practice-menu';
import { FaultCard, HintCard, PracticePrompts } from './practice-overlay';

export interface Practice {
  /** As they were chosen: with their gravity, and their own height. */
  readonly rules: Ruleset;
  readonly undo: (session: Session) => void;
  readonly redo: (session: Session) => void;
  /** Returns to the review that it was started from. */
  readonly back: (() => void) | undefined;
  readonly hint: (run: Run) => Hint | null;
  /** The last piece's, if it had one. */
  fault: FinesseFault | null;
}

export const choosePractice = (app: App, change: Partial<PracticeChoice>): void =>
  changeSettings(app, { practice: { ...app.settings.practice, ...change } });

export function startPractice(app: App, chosen: Ruleset, start: Start, back?: () => void): void {
  const player = soloPlayer(app);
  const rules = withRoomFor(chosen, start);
  const weightless = {
    ...rules,
    speeds: [NEVER_FALLS],
    locking: rules.locking.kind === 'delay' ? { ...rules.locking, delay: NEVER_FALLS } : rules.locking,
  };
  const rulesNow = (): Ruleset => (app.settings.practice.gravity ? rules : weightless);
  const match = createMatch({
    rules: rulesNow(),
    mode: practiceMode(rules),
    seed: randomSeed(),
    seats: [seatSetup({ handling: player.profile().handling, start })],
  });
  const history: History = { moments: [], index: -1 };
  const finesse = watchFinesse(weightless);
  let hinter: ReturnType<typeof createHinter> | undefined;

  function announce(): void {
    const entered = currentSpawnEvent(match, at(match.seats, 0));
    if (!entered) return;
    finesse(entered);
    remember(history, match, entered.piece);
  }

  function go(session: Session, by: number): void {
    const then = travel(history, by, { ...match.setup, rules: rulesNow() }, at(match.seats, 0).handling);
    if (!then) return;
    swapMatch(session, then);
    announce();
    practice.fault = null;
    app.redraw();
  }

  const practice: Practice = {
    rules: chosen,
    back,
    fault: null,
    undo: (session) => go(session, undoStep(history, match)),
    redo(session) {
      if (match.seats[0]?.piece) go(session, 1);
    },
    hint({ thinker }) {
      hinter ??= createHinter(thinker, rules, () => app.redraw());
      return app.settings.practice.hints ? hinter(at(match.seats, 0)) : null;
    },
  };

  function follow(session: Session, events: readonly MatchEvent[]): void {
    const seat = at(match.seats, 0);
    for (const event of events) {
      const fault = finesse(event);
      if (event.kind === 'lock') practice.fault = fault;
      if (event.kind === 'spawn' && seat.status === 'playing') remember(history, match, event.piece);
    }
    if (seat.status !== 'playing') {
      toast(app, 'practice', 'No room, so that piece is back. Undo to go further.');
      go(session, 0);
    } else if (match.setup.rules !== rulesNow()) {
      Object.assign(match, { setup: { ...match.setup, rules: rulesNow() } });
      // The piece enters again, since its timers were set under the other gravity.
      if (seat.piece) go(session, 0);
    }
    if (events.length > 0) app.redraw();
  }

  announce();
  runGame(app, {
    match,
    follow,
    log: [],
    players: [player],
    seating: null,
    paused: false,
    counts: 0,
    title: `Practice · ${rules.name}`,
    again: () => startPractice(app, chosen, start, back),
    menu: (run) => <PracticeMenu run={run} practice={practice} />,
    coach: {
      target: (run) => practice.hint(run)?.piece ?? null,
      advice: (run) => [<FaultCard practice={practice} />, <HintCard run={run} practice={practice} />],
      prompts: (run) => <PracticePrompts run={run} practice={practice} />,
    },
  });
}
