import type { Board } from '../rules/board';
import type { ClearStep } from '../rules/clears';
import type { Piece } from '../rules/piece';
import type { Award } from '../rules/scoring';
import type { Spin } from '../rules/spins';

export type EventBody =
  | { readonly kind: 'shift' | 'softDrop' | 'hold' | 'topOut' | 'emptied' | 'finish' | 'round' }
  | { readonly kind: 'spawn'; readonly piece: Piece; readonly board: Board; readonly speed: number }
  | { readonly kind: 'press'; readonly buttons: number }
  | { readonly kind: 'rotate'; readonly spin: Spin }
  | { readonly kind: 'hardDrop'; readonly piece: Piece; readonly rows: number }
  | { readonly kind: 'lock'; readonly piece: Piece; readonly spin: Spin; readonly chain: readonly number[] }
  | { readonly kind: 'award'; readonly award: Award; readonly step: ClearStep | null }
  | { readonly kind: 'settle'; readonly step: ClearStep }
  | { readonly kind: 'level'; readonly level: number }
  | { readonly kind: 'fuse'; readonly before: Board; readonly after: Board }
  | { readonly kind: 'grade'; readonly grade: number }
  | { readonly kind: 'stageClear'; readonly stage: number; readonly bonus: number }
  | { readonly kind: 'send' | 'cancel' | 'garbage'; readonly rows: number }
  /** `rows` now wait for the seat, and its help has spared it the rest of the attack. */
  | { readonly kind: 'attacked'; readonly from: number; readonly rows: number; readonly spared: number };

/** For effects, sound, rumble and coaching. Nothing in the engine reads them. */
export type MatchEvent = EventBody & { readonly time: number; readonly seat: number };

export type SpawnEvent = Extract<MatchEvent, { kind: 'spawn' }>;
