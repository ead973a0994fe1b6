import type { Family, Layout } from '../../shared/stored/bindings';

export interface PadModel {
  /** Vendor and product where the id gives them, since names differ between systems. */
  readonly model: string;
  readonly name: string;
  readonly family: Family;
  /** Null for a pad that needs the mapping wizard. */
  readonly layout: Layout | null;
}

/** Names for buttons 0, 1, 2 and so on; `-` skips one. */
const buttons = (names: string): Layout =>
  Object.fromEntries(names.split(' ').flatMap((name, index) => (name === '-' ? [] : [[`b${index}`, name]])));

const axisPair = (x: number, prefix = ''): Layout => ({
  [`a${x}-`]: `${prefix}left`,
  [`a${x}+`]: `${prefix}right`,
  [`a${x + 1}-`]: `${prefix}up`,
  [`a${x + 1}+`]: `${prefix}down`,
});

const STICK = axisPair(0, 'stick-');
/** Where a d-pad is on Windows and macOS; on Linux it is a pair of axes. */
const HAT: Layout = { 'h9-up': 'up', 'h9-down': 'down', 'h9-left': 'left', 'h9-right': 'right' };

const STANDARD: Layout = {
  ...buttons('south east west north l1 r1 l2 r2 select start l3 r3 up down left right'),
  ...STICK,
  ...axisPair(2, 'stick2-'),
};

const EIGHT_BIT_DO: Layout = {
  ...buttons('east south - north west - l1 r1 l2 r2 select start - l3 r3'),
  ...STICK,
  ...HAT,
  ...axisPair(6),
};

/** Pads that Chromium does not map. All three carry Nintendo's labels, with A on the east. */
const KNOWN: Readonly<Record<string, Layout>> = {
  '2dc8:5112': { ...EIGHT_BIT_DO, t3: 'r2', t4: 'l2' },
  '2dc8:6101': EIGHT_BIT_DO,
  '081f:e401': { ...buttons('north east south west l1 r1 - - select start'), ...axisPair(0) },
};

const FAMILIES: Readonly<Record<string, Family>> = { '054c': 'playstation', '057e': 'nintendo' };

export function identifyPad({ id, mapping }: Pick<Gamepad, 'id' | 'mapping'>): PadModel {
  const [, vendor = '', product] = /vendor: ([\da-f]{4}) product: ([\da-f]{4})/.exec(id.toLowerCase()) ?? [];
  const model = product ? `${vendor}:${product}` : id.slice(0, 200);
  const known = KNOWN[model];
  return {
    model,
    name: id.replace(/\s*\([^()]*\)\s*$/, '').trim() || 'Gamepad',
    family: FAMILIES[vendor] ?? (known ? 'nintendo' : 'xbox'),
    layout: mapping === 'standard' ? STANDARD : (known ?? null),
  };
}
