import { at } from '../util';
import { press, repeatShift, shiftDeadline, trackButtons } from './autorepeat';
import type { MatchEvent } from './events';
import { fallDeadline, pull } from './falling';
import { frameDeadline, runFrame } from './frames';
import type { Input } from './inputs';
import { wake } from './lock-and-clear';
import { referee, refereeDeadline, startRound } from './rounds';
import type { Setup } from './setup';
import { report, type Match, type Scene } from './state';
import { NEVER } from './time';

export function createMatch(setup: Setup): Match {
  const wins = setup.seats.map(() => 0);
  const match: Match = {
    setup,
    time: 0,
    phase: 'playing',
    round: 0,
    roundAt: 0,
    wins,
    roundWinner: null,
    seats: [],
  };
  startRound(match, null);
  return match;
}

const inPlay = ({ match, seat }: Scene): boolean => match.phase === 'playing' && seat.status === 'playing';

function seatDeadline(scene: Scene): number {
  if (!inPlay(scene)) return NEVER;
  const { pacing } = scene.match.setup.rules;
  const { piece, wakeAt } = scene.seat;
  if (pacing.kind === 'frames') return Math.min(frameDeadline(scene, pacing), wakeAt);
  return piece ? Math.min(shiftDeadline(scene), fallDeadline(scene)) : wakeAt;
}

/** Fires one of the seat's timers that is due. A shift goes before a fall, and a frame before a spawn. */
function fireSeat(scene: Scene): void {
  const { match, seat } = scene;
  const { pacing } = match.setup.rules;
  if (pacing.kind === 'frames' && frameDeadline(scene, pacing) <= match.time) runFrame(scene, pacing);
  else if (!seat.piece) wake(scene);
  else if (shiftDeadline(scene) <= match.time) repeatShift(scene);
  else pull(scene);
}

/** When the match next changes if no button does. */
export function nextDeadline(match: Match): number {
  if (match.phase === 'over') return NEVER;
  let deadline = refereeDeadline(match);
  for (const seat of match.seats) deadline = Math.min(deadline, seatDeadline({ match, seat, events: null }));
  return Math.max(deadline, match.time);
}

/** Fires every timer due before `until`. Those due at `until` wait, because inputs come first. */
function runTimers(match: Match, until: number, events: MatchEvent[] | null): number {
  // No deadline is earlier than the present.
  if (until <= match.time) return 0;
  let fired = 0;
  for (let due = nextDeadline(match); due < until; due = nextDeadline(match)) {
    fired++;
    match.time = due;
    const seat = match.seats.find((each) => seatDeadline({ match, seat: each, events }) <= due);
    if (seat) fireSeat({ match, seat, events });
    else referee(match, events);
  }
  if (match.phase !== 'over') match.time = Math.max(match.time, until);
  return fired;
}

function applyInput(scene: Scene, input: Input): void {
  const { rules } = scene.match.setup;
  if ('handling' in input) {
    scene.seat.handling = rules.handling ?? input.handling;
    return;
  }
  const pressed = trackButtons(scene, input.held);
  if (!inPlay(scene)) return;
  if (pressed && scene.events) report(scene, { kind: 'press', buttons: pressed });
  if (rules.pacing.kind === 'frames') scene.seat.frames.pressed |= pressed;
  else press(scene, pressed);
}

/**
 * Plays `inputs`, which are in order and timed from `match.time` to `until`, and the timers before `until`.
 * How a stretch of time is cut into calls never changes the result. Returns how many timers fired.
 */
export function advance(
  match: Match,
  inputs: readonly Input[],
  until: number,
  events: MatchEvent[] | null = null,
): number {
  let fired = 0;
  for (const input of inputs) {
    fired += runTimers(match, input.time, events);
    if (match.phase === 'over') return fired;
    applyInput({ match, seat: at(match.seats, input.seat), events }, input);
  }
  return fired + runTimers(match, until, events);
}
