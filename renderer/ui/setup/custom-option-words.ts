// What each custom option and its values are called, in the editor's order.
import { type CustomOptions, DEFAULT_OPTIONS } from '../../../shared/content/rulesets/custom';

interface ChoiceWords<Value extends string> {
  readonly label: string;
  readonly choices: Readonly<Record<Value, readonly [name: string, help: string]>>;
}

interface ValueWords {
  readonly label: string;
  readonly help: string;
  /** For a number: how far one press moves it, and how it reads. */
  readonly step?: number;
  readonly show?: (value: number) => string;
}

type Words<Value> = [Value] extends [string] ? ChoiceWords<Value> : ValueWords;

const WORDS: { readonly [Key in keyof CustomOptions]: Words<CustomOptions[Key]> } = {
  width: { label: 'Width', help: 'How many columns the well has.' },
  height: { label: 'Height', help: 'How many rows it has.' },
  pieces: {
    label: 'Pieces',
    choices: {
      tetrominoes: ['Four cells', 'The seven tetrominoes.'],
      pentominoes: ['Five cells', 'The eighteen pentominoes.'],
      both: ['Both', 'Tetrominoes and pentominoes together.'],
    },
  },
  gravity: {
    label: 'After a clear',
    choices: {
      naive: ['Rows', 'The rows above move down as they are.'],
      sticky: ['Sticky', 'Touching cells fall as one, and can set off chains.'],
      cascade: ['Cascade', 'What is left of each piece falls by itself.'],
    },
  },
  bombs: { label: 'Bombs', help: 'Full rows stay until a bomb in one goes off.' },
  turning: {
    label: 'Turning',
    choices: {
      kicks: ['With kicks', 'A piece that cannot turn in place is nudged clear.'],
      plain: ['No kicks', 'A piece turns only where it stands.'],
      clockwise: ['Clockwise', 'A piece turns one way only, where it stands.'],
      league: ['League', 'As in the League rules.'],
      arcade: ['Arcade', 'A piece is nudged one column at most, and never upwards.'],
    },
  },
  spins: {
    label: 'Spins',
    choices: {
      t: ['T only', 'Turning a T into a tight place scores more.'],
      all: ['Every piece', 'Turning any piece into a place it cannot leave scores more.'],
      none: ['None', 'No turn scores more.'],
    },
  },
  attack: {
    label: 'Garbage sent',
    choices: {
      modern: ['Modern', 'As in the Modern rules.'],
      league: ['League', 'As in the League rules.'],
    },
  },
  randomizer: {
    label: 'Order of pieces',
    choices: {
      bag: ['Bag', 'Every piece comes once before any comes again.'],
      reroll: ['Re-roll', 'Random, but the same piece seldom comes twice running.'],
      uniform: ['Random', 'Any piece is as likely as any other, every time.'],
      history: ['History', 'Random, but seldom one of the last four pieces.'],
    },
  },
  entry: {
    label: 'Entry',
    choices: {
      centred: ['Centred', 'Pieces enter in the middle.'],
      anywhere: ['Anywhere', 'Pieces enter at any column where they fit.'],
    },
  },
  previews: { label: 'Previews', help: 'How many of the coming pieces you see.' },
  hold: { label: 'Hold', help: 'Set a piece aside for later.' },
  ghost: { label: 'Ghost', help: 'An outline shows where the piece will land.' },
  lockDelay: {
    label: 'Lock delay',
    help: 'How long a piece can still be moved once it has landed.',
    step: 50,
    show: (ms) => (ms === 0 ? 'None' : `${ms} ms`),
  },
};

export const OPTIONS_IN_ORDER = Object.keys(WORDS) as (keyof CustomOptions)[];

export interface OptionWords {
  readonly label: string;
  /** The value, in words. */
  readonly text: string;
  readonly help: string | undefined;
  readonly step: number;
}

export function wordsFor(key: keyof CustomOptions, value: CustomOptions[keyof CustomOptions]): OptionWords {
  const words: ChoiceWords<string> | ValueWords = WORDS[key];
  if ('choices' in words) {
    const [text = '', help] = words.choices[String(value)] ?? [];
    return { label: words.label, text, help, step: 1 };
  }
  const { label, help, step = 1, show = String } = words;
  return { label, help, step, text: typeof value === 'number' ? show(value) : value ? 'On' : 'Off' };
}

/** The options that differ from Modern, as `Width: 6 · Hold: Off`. */
export function describeOptions(options: CustomOptions): string {
  const changed = OPTIONS_IN_ORDER.filter((key) => options[key] !== DEFAULT_OPTIONS[key]);
  const parts = changed
    .map((key) => wordsFor(key, options[key]))
    .map(({ label, text }) => `${label}: ${text}`);
  return parts.length > 0 ? `As Modern, but ${parts.join(' · ')}` : 'The same options as Modern';
}
