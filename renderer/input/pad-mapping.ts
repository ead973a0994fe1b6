// Learns an unknown pad's layout from one press and release of each control. A signal that is stuck on, such as
// a trigger at rest, is never released, and so is never learnt.
import type { Layout, TaughtPad } from '../../shared/stored/bindings';
import type { Change } from './devices';

export interface Step {
  /** A standard control, or `confirm`, which asks whose labels the pad carries. */
  readonly control: string;
  readonly ask: string;
  readonly accepts: RegExp;
  readonly optional: boolean;
}

const DIRECTION = /^[bha]/;
const BUTTON = /^b/;
const TRIGGER = /^[bt]|\+$/;

const need = (control: string, ask: string, accepts = BUTTON): Step => ({
  control,
  ask,
  accepts,
  optional: false,
});
const offer = (control: string, ask: string, accepts = BUTTON): Step => ({
  control,
  ask,
  accepts,
  optional: true,
});

export const STEPS: readonly Step[] = [
  ...['up', 'down', 'left', 'right'].map((way) => need(way, `Press ${way} on the d-pad`, DIRECTION)),
  need('south', 'Press the bottom face button'),
  need('east', 'Press the right face button'),
  need('confirm', 'Of those two, press the one that should confirm'),
  need('start', 'Press Start, or another button to pause with'),
  offer('west', 'Press the left face button'),
  offer('north', 'Press the top face button'),
  offer('l1', 'Press the left shoulder button'),
  offer('r1', 'Press the right shoulder button'),
  offer('select', 'Press Select'),
  offer('l2', 'Pull the left trigger', TRIGGER),
  offer('r2', 'Pull the right trigger', TRIGGER),
  offer('stick-left', 'Push the left stick left', /^a/),
  offer('stick-up', 'Push the left stick up', /^a/),
];

export interface Lesson extends TaughtPad {
  /** An index into `STEPS`; past its end when the lesson is over. */
  readonly step: number;
  /** Pressed during this step, and not yet released. */
  readonly down: readonly string[];
  /** Axes that have been at their low end, as a trigger is at rest. */
  readonly low: readonly string[];
  /** Why the last press was not taken. */
  readonly complaint: string | null;
}

export const NEW_LESSON: Lesson = { layout: {}, family: 'xbox', step: 0, down: [], low: [], complaint: null };

const OPPOSITE: Layout = { 'stick-left': 'stick-right', 'stick-up': 'stick-down' };

function learnt({ control, accepts }: Step, signal: string, low: readonly string[]): Layout {
  const axis = signal.slice(1, -1);
  const opposite = OPPOSITE[control];
  if (opposite) return { [signal]: control, [`a${axis}${signal.endsWith('+') ? '-' : '+'}`]: opposite };
  return accepts === TRIGGER && low.includes(`a${axis}-`) && signal.startsWith('a')
    ? { [`t${axis}`]: control }
    : { [signal]: control };
}

function answer(lesson: Lesson, step: Step, signal: string): Lesson {
  const next = { ...lesson, step: lesson.step + 1, down: [], complaint: null };
  const known = lesson.layout[signal];
  if (step.control === 'confirm') {
    if (known === 'south' || known === 'east')
      return { ...next, family: known === 'east' ? 'nintendo' : lesson.family };
    return { ...lesson, complaint: 'Choose the bottom or the right face button.' };
  }
  if (known) {
    const skips = step.optional && (known === 'south' || known === 'east');
    return skips ? next : { ...lesson, complaint: 'That one is already taken.' };
  }
  const trigger = signal.startsWith('a') && lesson.layout[`t${signal.slice(1, -1)}`];
  if (trigger || !step.accepts.test(signal)) return lesson;
  return { ...next, layout: { ...lesson.layout, ...learnt(step, signal, lesson.low) } };
}

export function hear(lesson: Lesson, { pressed, released }: Pick<Change, 'pressed' | 'released'>): Lesson {
  const step = STEPS[lesson.step];
  if (!step) return lesson;
  const low = [...lesson.low, ...pressed.filter((signal) => signal.endsWith('-'))];
  const down = [...lesson.down.filter((signal) => !released.includes(signal)), ...pressed];
  const [signal, second] = released.filter((each) => lesson.down.includes(each));
  if (!signal) return { ...lesson, low, down };
  const diagonal =
    second !== undefined || (signal.startsWith('h') && down.some((each) => each.startsWith('h')));
  if (diagonal) return { ...lesson, low, down: [], complaint: 'One at a time, please.' };
  return answer({ ...lesson, low, down }, step, signal);
}
