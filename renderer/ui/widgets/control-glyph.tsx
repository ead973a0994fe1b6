import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import { labelOf } from '../../input/control-labels';
import { type Device, hasControl } from '../../input/devices';
import { useServices } from '../services';

export const ARROWS = {
  '←': 'M10 6H2m3.5-3.5L2 6l3.5 3.5',
  '→': 'M2 6h8M6.5 2.5L10 6 6.5 9.5',
  '↑': 'M6 10V2M2.5 5.5L6 2l3.5 3.5',
  '↓': 'M6 2v8M2.5 6.5L6 10l3.5-3.5',
};

/** Symbols that the typeface lacks, drawn in a 12 by 12 box so that they look the same on every system. */
const SYMBOLS: Readonly<Record<string, string>> = {
  '✕': 'M2.5 2.5l7 7m0-7l-7 7',
  '○': 'M6 2a4 4 0 100 8 4 4 0 000-8',
  '□': 'M2.5 2.5h7v7h-7z',
  '△': 'M6 1.8l4.2 7.2h-8.4z',
  '≡': 'M2.5 3h7m-7 3h7m-7 3h7',
  ...ARROWS,
};

const ANY_SYMBOL = new RegExp(`([${Object.keys(SYMBOLS).join('')}])`);

/** A control as it is labelled on the device. Nothing, if the device has no such control. */
export function Glyph({
  device,
  control,
}: {
  readonly device: Device;
  readonly control: string;
}): VNode | null {
  const label = labelOf(device, control, useServices().input.keyCaps);
  if (!hasControl(device, control)) return null;
  const parts = label.split(ANY_SYMBOL).filter(Boolean);
  return (
    <kbd class={device.kind} data-label={label}>
      {parts.map((part) =>
        SYMBOLS[part] ? (
          <svg key={part} viewBox="0 0 12 12" role="img" aria-label={part}>
            <path d={SYMBOLS[part]} />
          </svg>
        ) : (
          part
        ),
      )}
    </kbd>
  );
}

interface GlyphsProps {
  readonly device: Device;
  readonly controls: readonly string[];
}

/** Every control that an action has. */
export function Glyphs({ device, controls }: GlyphsProps): VNode {
  const glyphs = controls
    .filter((control) => hasControl(device, control))
    .map((control) => <Glyph key={control} device={device} control={control} />);
  return <>{glyphs.length > 0 ? glyphs : t('Not set')}</>;
}
