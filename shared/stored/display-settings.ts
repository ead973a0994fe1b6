// How the game looks and sounds.
import * as v from 'valibot';
import { or, section, whole } from '../schema';

export const SKINS = ['slab', 'glow', 'flat'] as const;
export const PATTERNS = ['off', 'subtle', 'bold'] as const;
export const MOTIONS = ['system', 'reduced', 'full'] as const;
/** Per cent. */
export const SCALES = [80, 90, 100, 110, 120] as const;
export const LOUDEST = 10;

export interface Display {
  readonly skin: (typeof SKINS)[number];
  readonly patterns: (typeof PATTERNS)[number];
  readonly motion: (typeof MOTIONS)[number];
  readonly scale: (typeof SCALES)[number];
}

/** From 0 to `LOUDEST`. */
export interface Volumes {
  readonly effects: number;
  readonly music: number;
}

export const displaySchema = section<Display>({
  skin: or(v.picklist(SKINS), 'slab'),
  patterns: or(v.picklist(PATTERNS), 'subtle'),
  motion: or(v.picklist(MOTIONS), 'system'),
  scale: or(v.picklist(SCALES), 100),
});

export const volumesSchema = section<Volumes>({
  effects: or(whole(0, LOUDEST), 7),
  music: or(whole(0, LOUDEST), 5),
});
