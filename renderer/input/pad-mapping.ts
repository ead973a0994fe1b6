// Learns an unknown pad's layout from one press and release of each control. A signal that is stuck on, such as
// a trigger at rest, is never released, and so is never learnt.
import { type Message, msg } from '../../shared/messages/translate';
import type { CustomPadLayout, Layout } from '../../shared/stored/bindings';
import type { InputChange } from './devices';

export interface MappingStep {
  /** A standard control, or `confirm`, which asks which family of button labels the pad has. */
  readonly control: string;
  readonly ask: Message;
  readonly accepts: RegExp;
  readonly optional: boolean;
}

const DIRECTION = /^[bha]/;
const BUTTON = /^b/;
const TRIGGER = /^[bt]|\+$/;

const required = (control: string, ask: Message, accepts = BUTTON): MappingStep => ({
  control,
  ask,
  accepts,
  optional: false,
});
const optional = (control: string, ask: Message, accepts = BUTTON): MappingStep => ({
  control,
  ask,
  accepts,
  optional: true,
});

export const MAPPING_STEPS: readonly MappingStep[] = [
  required('up', msg('Press up on the d-pad'), DIRECTION),
  required('down', msg('Press down on the d-pad'), DIRECTION),
  required('left', msg('Press left on the d-pad'), DIRECTION),
  required('right', msg('Press right on the d-pad'), DIRECTION),
  required('south', msg('Press the bottom face button')),
  required('east', msg('Press the right face button')),
  required('confirm', msg('Of those two, press the one that should confirm')),
  required('start', msg('Press Start, or another button to pause with')),
  optional('west', msg('Press the left face button')),
  optional('north', msg('Press the top face button')),
  optional('l1', msg('Press the left shoulder button')),
  optional('r1', msg('Press the right shoulder button')),
  optional('select', msg('Press Select')),
  optional('l2', msg('Pull the left trigger'), TRIGGER),
  optional('r2', msg('Pull the right trigger'), TRIGGER),
  optional('stick-left', msg('Push the left stick left'), /^a/),
  optional('stick-up', msg('Push the left stick up'), /^a/),
];

export interface PadMapping extends CustomPadLayout {
  /** An index into `MAPPING_STEPS`; past its end when the mapping is complete. */
  readonly step: number;
  /** Pressed during this step, and not yet released. */
  readonly down: readonly string[];
  /** Axes that have been at their low end, as a trigger is at rest. */
  readonly low: readonly string[];
  /** Why the last press was not taken. */
  readonly complaint: Message | null;
  /** The mapping before the last answer. */
  readonly previous: PadMapping | null;
}

export const EMPTY_MAPPING: PadMapping = {
  layout: {},
  family: 'xbox',
  step: 0,
  down: [],
  low: [],
  complaint: null,
  previous: null,
};

const OPPOSITE: Layout = { 'stick-left': 'stick-right', 'stick-up': 'stick-down' };

function learnt({ control, accepts }: MappingStep, signal: string, low: readonly string[]): Layout {
  const axis = signal.slice(1, -1);
  const opposite = OPPOSITE[control];
  if (opposite) return { [signal]: control, [`a${axis}${signal.endsWith('+') ? '-' : '+'}`]: opposite };
  return accepts === TRIGGER && low.includes(`a${axis}-`) && signal.startsWith('a')
    ? { [`t${axis}`]: control }
    : { [signal]: control };
}

function answer(mapping: PadMapping, step: MappingStep, signal: string): PadMapping {
  const next = { ...mapping, step: mapping.step + 1, down: [], complaint: null, previous: mapping };
  const known = mapping.layout[signal];
  if (step.control === 'confirm') {
    if (known === 'south' || known === 'east')
      return { ...next, family: known === 'east' ? 'nintendo' : mapping.family };
    return { ...mapping, complaint: msg('Choose the bottom or the right face button.') };
  }
  if (known) {
    const skips = step.optional && (known === 'south' || known === 'east');
    return skips ? next : { ...mapping, complaint: msg('That one is already taken.') };
  }
  const trigger = signal.startsWith('a') && mapping.layout[`t${signal.slice(1, -1)}`];
  if (trigger || !step.accepts.test(signal)) return mapping;
  return { ...next, layout: { ...mapping.layout, ...learnt(step, signal, mapping.low) } };
}

export function recordPress(
  mapping: PadMapping,
  { pressed, released }: Pick<InputChange, 'pressed' | 'released'>,
): PadMapping {
  const step = MAPPING_STEPS[mapping.step];
  if (!step) return mapping;
  const low = [...mapping.low, ...pressed.filter((signal) => signal.endsWith('-'))];
  const down = [...mapping.down.filter((signal) => !released.includes(signal)), ...pressed];
  const [signal, second] = released.filter((each) => mapping.down.includes(each));
  if (!signal) return { ...mapping, low, down };
  const diagonal =
    second !== undefined || (signal.startsWith('h') && down.some((each) => each.startsWith('h')));
  if (diagonal) return { ...mapping, low, down: [], complaint: msg('One at a time, please.') };
  return answer({ ...mapping, low, down }, step, signal);
}

/** Takes back the last answer. What is held now does not count as the next one. */
export const stepBack = (mapping: PadMapping): PadMapping => ({
  ...(mapping.previous ?? mapping),
  low: mapping.low,
  down: [],
  complaint: null,
});
