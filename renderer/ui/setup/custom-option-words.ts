// What each custom option and its values are called.
import { type CustomOptions, DEFAULT_OPTIONS } from '../../../shared/content/rulesets/custom';
import { type Message, msg, t } from '../../../shared/messages/translate';

interface ChoiceWords<Value extends string> {
  readonly label: Message;
  readonly choices: Readonly<Record<Value, readonly [name: Message, help: Message]>>;
}

interface ValueWords {
  readonly label: Message;
  readonly help: Message;
  /** For a number: how far one press moves it, and how it reads. */
  readonly step?: number;
  readonly show?: (value: number) => string;
}

type Words<Value> = [Value] extends [string] ? ChoiceWords<Value> : ValueWords;

const WORDS: { readonly [Key in keyof CustomOptions]: Words<CustomOptions[Key]> } = {
  width: { label: msg('Width'), help: msg('How many columns the well has.') },
  height: { label: msg('Height'), help: msg('How many rows the well has.') },
  pieces: {
    label: msg('Shapes'),
    choices: {
      tetrominoes: [msg('Four cells'), msg('The seven classic shapes (tetrominoes).')],
      pentominoes: [msg('Five cells'), msg('Eighteen bigger, trickier shapes (pentominoes).')],
      both: [msg('Both'), msg('Four-cell and five-cell shapes, mixed.')],
    },
  },
  gravity: {
    label: msg('After a clear'),
    choices: {
      naive: [msg('Rows drop'), msg('The rows above move down as they are.')],
      sticky: [msg('Sticky'), msg('Touching cells fall as one, and can set off chains.')],
      cascade: [msg('Cascade'), msg('What is left of each piece falls by itself.')],
    },
  },
  bombs: { label: msg('Bombs'), help: msg('Full rows stay until a bomb in one goes off.') },
  turning: {
    label: msg('Turning'),
    choices: {
      kicks: [msg('With kicks'), msg('A piece that cannot turn in place is nudged clear.')],
      plain: [msg('No kicks'), msg('A piece turns only where it stands.')],
      clockwise: [msg('Clockwise only'), msg('A piece turns one way only, where it stands.')],
      league: [msg('League'), msg('Pieces turn as they do under League rules.')],
      arcade: [msg('Arcade'), msg('A piece is nudged one column at most, and never upwards.')],
    },
  },
  spins: {
    label: msg('Spins'),
    choices: {
      t: [msg('T only'), msg('Turning a T into a tight place scores more.')],
      all: [msg('Every piece'), msg('Turning any piece into a place it cannot leave scores more.')],
      none: [msg('No spins'), msg('Spins earn nothing extra.')],
    },
  },
  attack: {
    label: msg('Garbage sent'),
    choices: {
      modern: [msg('Modern'), msg('Clears attack as they do under Modern rules.')],
      league: [msg('League'), msg('Clears attack as they do under League rules.')],
    },
  },
  randomizer: {
    label: msg('Order of pieces'),
    choices: {
      bag: [msg('Bag'), msg('Every piece comes once before any comes again.')],
      reroll: [msg('Few repeats'), msg('Random, but the same piece seldom comes twice running.')],
      uniform: [msg('Random'), msg('Any piece is as likely as any other, every time.')],
      history: [msg('Well mixed'), msg('Random, but seldom one of the last four pieces.')],
    },
  },
  entry: {
    label: msg('Pieces enter'),
    choices: {
      centred: [msg('In the middle'), msg('Every piece starts at the top centre.')],
      anywhere: [msg('Anywhere'), msg('A piece can start above any column.')],
    },
  },
  previews: { label: msg('Next pieces'), help: msg('How many of the coming pieces you see.') },
  hold: { label: msg('Hold'), help: msg('Set a piece aside for later.') },
  ghost: { label: msg('Landing outline (ghost)'), help: msg('An outline shows where the piece will land.') },
  lockDelay: {
    label: msg('Time to lock'),
    help: msg('How long a piece can still be moved once it has landed.'),
    step: 50,
    show: (ms) => (ms === 0 ? t('Instant') : t('{ms} ms', { ms })),
  },
};

interface OptionGroup {
  readonly title: Message;
  readonly keys: readonly (keyof CustomOptions)[];
}

/** Every option once, in the editor's order. */
export const OPTION_GROUPS: readonly OptionGroup[] = [
  { title: msg('The well'), keys: ['width', 'height'] },
  { title: msg('The pieces'), keys: ['pieces', 'randomizer', 'entry', 'turning'] },
  { title: msg('Clearing rows'), keys: ['gravity', 'bombs', 'spins', 'attack'] },
  { title: msg('A helping hand'), keys: ['previews', 'hold', 'ghost', 'lockDelay'] },
];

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
    const [name, help] = words.choices[String(value)] ?? [];
    return { label: t(words.label), text: name ? t(name) : '', help: help && t(help), step: 1 };
  }
  const { label, help, step = 1, show = String } = words;
  return {
    label: t(label),
    help: t(help),
    step,
    text: typeof value === 'number' ? show(value) : t(value ? 'On' : 'Off'),
  };
}

/** The options that differ from Modern, as `Width: 6 · Hold: Off`. */
export function describeOptions(options: CustomOptions): string {
  const changed = OPTION_GROUPS.flatMap(({ keys }) => keys).filter(
    (key) => options[key] !== DEFAULT_OPTIONS[key],
  );
  const parts = changed
    .map((key) => wordsFor(key, options[key]))
    .map(({ label, text }) => t('{option}: {value}', { option: label, value: text }));
  return parts.length > 0
    ? t('Changed from Modern: {changes}', { changes: parts.join(' · ') })
    : t('The same options as Modern');
}
