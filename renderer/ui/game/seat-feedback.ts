// Turns a match's events into what is seen and heard, for a game or a replay alike.
import type { MatchEvent } from '../../../shared/engine/events';
import { inDanger } from '../../../shared/engine/garbage';
import type { Match } from '../../../shared/engine/state';
import { cuesFor } from '../../feedback/sounds';
import { addEffects, noEffects, type Effects } from '../../view/effects';
import type { App } from '../app';
import { reducedMotion } from '../preferences';
import { calloutsFor, type Callout } from './callouts';

/** What one seat's field shows besides the match. */
export interface Show {
  effects: Effects;
  callouts: readonly Callout[];
  danger: boolean;
}

const blank = (): Show => ({ effects: noEffects(), callouts: [], danger: false });

export const showsFor = ({ seats }: Match): Show[] => seats.map(blank);

/** After a jump in time, what was showing belongs to another moment. */
export const wipe = (shows: readonly Show[]): void => shows.forEach((show) => Object.assign(show, blank()));

export function present(
  app: App,
  match: Match,
  shows: readonly Show[],
  events: readonly MatchEvent[],
  audible = true,
): void {
  if (events.length === 0) return;
  const now = performance.now();
  shows.forEach((show, index) => {
    const seat = match.seats[index];
    const own = events.filter((event) => event.seat === index);
    const callouts = own.flatMap(calloutsFor);
    const danger = seat !== undefined && inDanger(match, seat);
    const cues = [...own.flatMap(cuesFor), ...(danger && !show.danger ? [['danger'] as const] : [])];
    if (callouts.length > 0) show.callouts = callouts;
    show.danger = danger;
    if (!reducedMotion(app)) for (const event of own) addEffects(show.effects, match.setup.rules, event, now);
    if (audible)
      for (const cue of cues)
        app.audio.play(cue, shows.length === 1 ? 'centre' : index === 0 ? 'left' : 'right');
  });
}
