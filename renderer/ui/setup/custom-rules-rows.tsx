import type { VNode } from 'preact';
import { CUSTOM_CHOICES, CUSTOM_RANGES, type CustomOptions } from '../../../shared/content/rulesets/custom';
import { Chooser, NumberStepper, Toggle } from '../widgets/stepper';

type Listed = keyof typeof CUSTOM_CHOICES;

const WORDS: Readonly<Record<CustomOptions[Listed], readonly [name: string, help: string]>> = {
  tetrominoes: ['Four cells', 'The seven tetrominoes.'],
  pentominoes: ['Five cells', 'The eighteen pentominoes.'],
  both: ['Both', 'Tetrominoes and pentominoes together.'],
  kicks: ['With kicks', 'A piece that cannot turn in place is nudged clear.'],
  plain: ['No kicks', 'A piece turns only where it stands.'],
  clockwise: ['Clockwise', 'A piece turns one way only, where it stands.'],
  league: ['League', 'As in the League rules.'],
  arcade: ['Arcade', 'A piece is nudged one column at most, and never upwards.'],
  t: ['T only', 'Turning a T into a tight place scores more.'],
  all: ['Every piece', 'Turning any piece into a place it cannot leave scores more.'],
  none: ['None', 'No turn scores more.'],
  modern: ['Modern', 'As in the Modern rules.'],
  history: ['History', 'Random, but seldom one of the last four pieces.'],
  bag: ['Bag', 'Every piece comes once before any comes again.'],
  reroll: ['Re-roll', 'Random, but the same piece seldom comes twice running.'],
  uniform: ['Random', 'Any piece is as likely as any other, every time.'],
  naive: ['Rows', 'The rows above move down as they are.'],
  sticky: ['Sticky', 'Touching cells fall as one, and can set off chains.'],
  cascade: ['Cascade', 'What is left of each piece falls by itself.'],
  centred: ['Centred', 'Pieces enter in the middle.'],
  anywhere: ['Anywhere', 'Pieces enter at any column where they fit.'],
};

const LOCK_STEP_MS = 50;

interface Props {
  readonly options: CustomOptions;
  readonly onChange: (part: Partial<CustomOptions>) => void;
}

export function CustomOptionRows({ options, onChange }: Props): VNode {
  const listed = (key: Listed, label: string): VNode => (
    <Chooser<CustomOptions[Listed]>
      label={label}
      help={WORDS[options[key]][1]}
      options={CUSTOM_CHOICES[key]}
      value={options[key]}
      show={(option) => WORDS[option][0]}
      onChange={(option) => onChange({ [key]: option })}
    />
  );
  const ranged = (key: 'width' | 'height' | 'previews', label: string, help: string): VNode => (
    <NumberStepper
      label={label}
      help={help}
      value={options[key]}
      min={CUSTOM_RANGES[key][0]}
      max={CUSTOM_RANGES[key][1]}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  const toggle = (key: 'hold' | 'ghost' | 'bombs', label: string, help: string): VNode => (
    <Toggle label={label} help={help} value={options[key]} onChange={(on) => onChange({ [key]: on })} />
  );
  return (
    <>
      {ranged('width', 'Width', 'How many columns the well has.')}
      {ranged('height', 'Height', 'How many rows it has.')}
      {listed('pieces', 'Pieces')}
      {listed('gravity', 'After a clear')}
      {toggle('bombs', 'Bombs', 'Full rows stay until a bomb in one goes off.')}
      {listed('turning', 'Turning')}
      {listed('spins', 'Spins')}
      {listed('attack', 'Garbage sent')}
      {listed('randomizer', 'Order of pieces')}
      {listed('entry', 'Entry')}
      {ranged('previews', 'Previews', 'How many of the coming pieces you see.')}
      {toggle('hold', 'Hold', 'Set a piece aside for later.')}
      {toggle('ghost', 'Ghost', 'An outline shows where the piece will land.')}
      <NumberStepper
        label="Lock delay"
        help="How long a piece can still be moved once it has landed."
        value={Math.round(options.lockDelay / LOCK_STEP_MS)}
        min={0}
        max={CUSTOM_RANGES.lockDelay[1] / LOCK_STEP_MS}
        show={() => (options.lockDelay === 0 ? 'None' : `${options.lockDelay} ms`)}
        onChange={(steps) => onChange({ lockDelay: steps * LOCK_STEP_MS })}
      />
    </>
  );
}
