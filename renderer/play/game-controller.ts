// A match played in real time: its countdown, its pauses, and the log of what was pressed.
import { runBots, type CpuPlayer } from '../../shared/bot/cpu-player';
import type { MatchEvent } from '../../shared/engine/events';
import { BUTTON, type Input } from '../../shared/engine/inputs';
import { advance, nextDeadline } from '../../shared/engine/match';
import type { Match } from '../../shared/engine/state';
import type { Handling } from '../../shared/rules/ruleset';
import { MS } from '../../shared/time';
import { at } from '../../shared/util';
import { startClock, type Clock } from './clock';

export type Stage = 'countdown' | 'play' | 'paused' | 'ended';

const STALLED = 'The computer was busy or asleep.';
const COUNT_MS = 500;
const COUNTS = 3;
/** The clock beside the well shows tenths. */
export const TICK = 100 * MS;
/** Held through a countdown, these act as play begins. Other buttons need a fresh press. */
const CARRIED = BUTTON.left | BUTTON.right | BUTTON.soft;

export interface SessionListener {
  /** The stage or the count has changed. */
  readonly staged: () => void;
  /** The match has moved on. */
  readonly advanced: (events: readonly MatchEvent[]) => void;
}

export interface Session {
  readonly match: Match;
  readonly log: Input[];
  readonly listener: SessionListener;
  pilots: readonly CpuPlayer[];
  stage: Stage;
  count: number;
  /** Why the game paused, if the player did not ask for it. */
  reason: string | null;
  /** By seat: what the devices hold, and which of those buttons were pressed outside play. */
  readonly holding: number[];
  readonly stale: number[];
  clock: Clock;
  timer: ReturnType<typeof setTimeout> | undefined;
}

/** A paused session. `log` is what has brought `match` this far. */
export function createSession(
  match: Match,
  log: Input[],
  listener: SessionListener,
  pilots: readonly CpuPlayer[] = [],
): Session {
  const none = (): number[] => match.seats.map(() => 0);
  const clock = startClock(match.time);
  return {
    match,
    log,
    listener,
    pilots,
    stage: 'paused',
    count: 0,
    reason: null,
    holding: none(),
    stale: none(),
    clock,
    timer: undefined,
  };
}

export const isRunning = ({ stage }: Session): boolean => stage === 'play' || stage === 'countdown';

function enter(session: Session, stage: Stage): void {
  clearTimeout(session.timer);
  session.stage = stage;
  session.listener.staged();
}

function play(session: Session, inputs: readonly Input[], until: number): void {
  const { match } = session;
  const events: MatchEvent[] = [];
  runBots(match, session.pilots, until, session.log, events);
  session.log.push(...inputs);
  advance(match, inputs, until, events);
  session.listener.advanced(events);
  if (match.phase === 'over') enter(session, 'ended');
}

/** Logs each person's buttons where they differ from what the match has. */
function buttonInputs({ match, pilots }: Session, time: number, heldBy: (seat: number) => number): Input[] {
  return match.seats.flatMap(({ index, repeat }) =>
    heldBy(index) === repeat.held || pilots.some(({ seat }) => seat === index)
      ? []
      : [{ time, seat: index, held: heldBy(index) }],
  );
}

/** Brings the match up to a moment on the clock of `performance.now()`, with what is held at that moment. */
export function catchUp(session: Session, stamp: number): void {
  if (session.stage !== 'play') return;
  const { match, clock, holding, stale } = session;
  if (clock.stalled()) {
    pause(session, STALLED);
    return;
  }
  // A late event is logged at the match's present, so that it cannot split play from replay.
  const time = Math.max(match.time, clock.timeAt(Math.min(stamp, performance.now())));
  play(
    session,
    buttonInputs(session, time, (seat) => at(holding, seat) & ~at(stale, seat)),
    time,
  );
  schedule(session);
}

/** Catches up before a frame is drawn. Returns whether time is still passing. */
export function readyFrame(session: Session): boolean {
  catchUp(session, performance.now());
  return session.stage === 'play';
}

function schedule(session: Session): void {
  if (session.stage !== 'play') return;
  const { match, clock, pilots } = session;
  const due = Math.min(
    ...pilots.map(({ dueAt }) => dueAt),
    nextDeadline(match) + 1,
    match.time + TICK - (match.time % TICK),
  );
  clearTimeout(session.timer);
  const wait = Math.ceil((due - clock.timeAt(performance.now())) / MS);
  session.timer = setTimeout(() => catchUp(session, performance.now()), wait);
}

export function holdButtons(session: Session, seat: number, held: number, stamp: number): void {
  session.holding[seat] = held;
  session.stale[seat] = session.stage === 'play' ? at(session.stale, seat) & held : held & ~CARRIED;
  catchUp(session, stamp);
}

function countDown(session: Session, count: number): void {
  session.count = count;
  session.clock = startClock(session.match.time);
  enter(session, count > 0 ? 'countdown' : 'play');
  if (count === 0) {
    catchUp(session, performance.now());
    return;
  }
  session.timer = setTimeout(() => {
    if (session.clock.stalled()) pause(session, STALLED);
    else countDown(session, count - 1);
  }, COUNT_MS);
}

/** Starts or resumes play after a countdown, logging any seat's change of handling. */
export function resume(session: Session, handlings: readonly Handling[], counts = COUNTS): void {
  if (session.stage !== 'paused') return;
  const { match } = session;
  const changes = match.seats.flatMap(({ index, handling: old }): Input[] => {
    const handling = match.setup.rules.handling ?? at(handlings, index);
    return JSON.stringify(handling) === JSON.stringify(old)
      ? []
      : [{ time: match.time, seat: index, handling }];
  });
  play(session, changes, match.time);
  session.reason = null;
  countDown(session, counts);
}

/** Stops the clock where it was last read, and lets go of every button. */
export function pause(session: Session, reason: string | null = null): void {
  if (!isRunning(session)) return;
  const { match } = session;
  session.holding.forEach((held, seat) => (session.stale[seat] = held));
  session.reason = reason;
  play(
    session,
    buttonInputs(session, match.time, () => 0),
    match.time,
  );
  enter(session, 'paused');
}

/** Puts another match in the place of the session's, whose log then means nothing. What is held counts after a release. */
export function swapMatch(session: Session, match: Match): void {
  Object.assign(session.match, match);
  session.log.length = 0;
  session.holding.forEach((held, seat) => (session.stale[seat] = held));
  session.clock = startClock(match.time);
  schedule(session);
}

/** Ends the game where it stands. */
export function giveUp(session: Session): void {
  if (session.stage !== 'ended') enter(session, 'ended');
}

/** Stops for good, and tells no one. */
export function abandon(session: Session): void {
  clearTimeout(session.timer);
  session.stage = 'ended';
}
