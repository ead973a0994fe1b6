import { t } from '../../shared/messages/translate';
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

const D_PAD: Layout = { ...HAT, ...axisPair(6) };

const EIGHT_BIT_DO: Layout = {
  ...buttons('east south - north west - l1 r1 l2 r2 select start - l3 r3'),
  ...STICK,
  ...D_PAD,
};

/** With no stick, the first two axes may be the d-pad. */
const STICKLESS_8BITDO: Layout = {
  ...buttons('east south - north west - l1 r1 - - select start'),
  ...axisPair(0),
  ...D_PAD,
};

/** Linux numbers a pad's axes in a row. Windows and macOS number them by their kind, and so reach the hat's 9. */
const lite2 = (axes: number): Layout =>
  axes > 9 ? { ...EIGHT_BIT_DO, t3: 'r2', t4: 'l2' } : { ...EIGHT_BIT_DO, t4: 'r2', t5: 'l2' };

const products = (vendor: string, ids: string, layout: Layout): [string, () => Layout][] =>
  ids.split(' ').map((product) => [`${vendor}:${product}`, () => layout]);

/** Pads that Chromium does not map, each given its number of axes. All carry Nintendo's labels, with A on the east. */
const KNOWN = new Map<string, (axes: number) => Layout>([
  ['2dc8:5112', lite2],
  // The Pro models of the SN30, SF30, N30 and F30, and the Pro 2. Most have one id by cable and one by Bluetooth.
  ...products('2dc8', '2865 3810 3820 6000 6001 6002 6003 6100 6101 6102 9000 9001 9015', EIGHT_BIT_DO),
  // The SN30, SF30, N30, Zero 2 and F30 arcade stick.
  ...products(
    '2dc8',
    '2820 2830 2840 2862 3000 3001 3230 5103 9012 9018 ab11 ab12 ab20 ab21',
    STICKLESS_8BITDO,
  ),
  ...products('081f', 'e401', { ...buttons('north east south west l1 r1 - - select start'), ...axisPair(0) }),
]);

const FAMILIES: Readonly<Record<string, Family>> = { '054c': 'playstation', '057e': 'nintendo' };

/** For an id with no vendor, as macOS gives to the pads that it supports itself. */
function familyByName(name: string): Family {
  if (/dualsense|dualshock|playstation|^wireless controller$/i.test(name)) return 'playstation';
  return /joy-con|nintendo|^(switch )?pro controller$/i.test(name) ? 'nintendo' : 'xbox';
}

export interface PadIdentity {
  readonly id: string;
  readonly mapping: string;
  readonly axes: readonly number[];
}

export function identifyPad({ id, mapping, axes }: PadIdentity): PadModel {
  const [, vendor, product] = /vendor: ([\da-f]{4}) product: ([\da-f]{4})/.exec(id.toLowerCase()) ?? [];
  const model = vendor && product ? `${vendor}:${product}` : id.slice(0, 200);
  const name = id.replace(/\s*\([^()]*\)\s*$/, '').trim() || t('Gamepad');
  const known = KNOWN.get(model)?.(axes.length);
  return {
    model,
    name,
    family: vendor ? (FAMILIES[vendor] ?? (known ? 'nintendo' : 'xbox')) : familyByName(name),
    layout: mapping === 'standard' ? STANDARD : (known ?? null),
  };
}
