// A few seconds of scripted play on the real engine, over and over.
import { showcaseMode } from '../../shared/content/modes';
import { BUTTON, BUTTONS, exactHandling, type Input } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import { PLAIN_HANDLING, seatSetup } from '../../shared/engine/setup';
import { parseStart, type StartText } from '../../shared/engine/start-text';
import { cloneMatch, type Match } from '../../shared/engine/state';
import type { Handling, Ruleset } from '../../shared/rules/ruleset';
import { MS } from '../../shared/time';

export interface Demo extends StartText {
  /** One button a beat, split by spaces. With `+` it is held until the next button; any other word waits. */
  readonly script: string;
  /** Cuts the well down to this many rows, so that the action fills the picture. */
  readonly height?: number;
  readonly handling?: Handling;
}

const BEAT = 400 * MS;
const TAP = 50 * MS;

/** Returns the match as it stands any number of µs into the loop. */
export function loopDemo(chosen: Ruleset, demo: Demo): (elapsed: number) => Match {
  const { entry, height: full } = chosen;
  const { height = full } = demo;
  const rules = { ...chosen, height, entry: { ...entry, row: entry.row - full + height } };
  const seat = seatSetup({
    handling: exactHandling(demo.handling ?? PLAIN_HANDLING),
    start: parseStart(rules, demo),
  });
  const start = createMatch({ rules, mode: showcaseMode(rules), seed: 3, seats: [seat] });
  const words = demo.script.split(' ');
  const inputs = words.flatMap((word, beat): Input[] => {
    const button = BUTTONS.find((name) => name === word.replace('+', ''));
    if (!button) return [];
    const down = { time: (beat + 1) * BEAT, seat: 0, held: BUTTON[button] };
    return word.endsWith('+') ? [down] : [down, { time: down.time + TAP, seat: 0, held: 0 }];
  });
  let match = cloneMatch(start);
  let reached = 0;
  return (elapsed) => {
    const time = elapsed % ((words.length + 2) * BEAT);
    if (time < reached) [match, reached] = [cloneMatch(start), 0];
    const due = inputs.filter((input) => input.time > reached && input.time <= time);
    advance(match, due, time);
    reached = time;
    return match;
  };
}
