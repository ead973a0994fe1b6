// Rules are plain data that choose among named algorithms. A replay embeds them, so they must survive JSON.

/** [x, y], with x = 0 at the left and y = 0 at the floor. */
export type Point = readonly [number, number];

export type Rotation = 'cw' | 'ccw' | 'half';

/** For each rotation and each starting turn, the offsets tried in order. An empty list refuses the rotation. */
export type Kicks = Readonly<Record<Rotation, readonly (readonly Point[])[]>>;

export interface Shape {
  readonly name: string;
  /** An index into the palette, from 2 up; see `board.ts`. */
  readonly colour: number;
  /** Cells around the piece's origin, for each turn clockwise from spawn. */
  readonly turns: readonly (readonly Point[])[];
  readonly kicks: Kicks;
  /** Whether the three-corner rule applies. The origin is then the centre, and turn 0 points up. */
  readonly spins: boolean;
}

export interface Entry {
  /** The y of a new piece's origin. */
  readonly row: number;
  /** Centred, rounding that way, or with its left edge on a random column that fits. */
  readonly column: 'centre-left' | 'centre-right' | 'random';
  /** The highest column that a random entry may draw. */
  readonly lastColumn: number;
  /** Whether a new piece at once falls one row if it can. */
  readonly falls: boolean;
}

/** How buttons become moves. Times are in ms, and 0 means instant (or off, for the cut and the guard). */
export interface Handling {
  readonly das: number;
  readonly arr: number;
  readonly softDrop: number;
  /** How long held directions wait after a spawn. */
  readonly cut: number;
  /** Whether a direction stays charged while the opposite one overrides it. */
  readonly keepCharge: boolean;
  readonly turnOnSpawn: boolean;
  readonly holdOnSpawn: boolean;
  /** Hard drop is ignored this long after a piece locks by itself, and half as long after a hard drop. */
  readonly dropGuard: number;
}

/** Inputs act the moment they happen. Times are in µs. */
export interface FreePacing {
  readonly kind: 'free';
  /** Null locks a piece as soon as a fall is blocked. */
  readonly lockDelay: number | null;
  readonly lockResets: number;
  /** How long full rows show, and how long the groups above take for each row they fall. */
  readonly clearTime: number;
  readonly settleTime: number;
}

/** Inputs are sampled once a frame, which lasts `frame` µs. Every other figure counts frames. */
export interface FramePacing {
  readonly kind: 'frames';
  readonly frame: number;
  readonly das: number;
  readonly arr: number;
  readonly softDelay: number;
  readonly softRepeat: number;
  readonly firstHang: number;
  /** By the y of the locked piece's origin; the last holds from there up. */
  readonly entryDelays: readonly number[];
  /** By the frame count at the lock, modulo the length of this list. */
  readonly clearDelays: readonly number[];
}

/** Tables are indexed by rows cleared; past the end of `rows`, each row adds `extraRow`. */
export interface ClearTable {
  readonly rows: readonly number[];
  readonly extraRow: number;
  readonly spin: readonly number[];
  readonly mini: readonly number[];
  readonly allClear: readonly number[];
}

export interface Scoring extends ClearTable {
  readonly backToBackPercent: number;
  readonly backToBackAllClear: number;
  readonly combo: number;
  readonly softDrop: number;
  readonly hardDrop: number;
  /** What points are multiplied by. */
  readonly multiplier: 'level-before' | 'level-after-plus-one';
}

export interface Attack extends ClearTable {
  readonly backToBack: number;
  /** By the number of clears in a row before this one. */
  readonly combo: readonly number[];
}

/**
 * `tens`: one level for each ten lines. `late-first`: the same, but a high start delays the first rise.
 * `goal`: clears take `credits[rows]` off a goal of `perLevel` times the level.
 */
export type Progression =
  | { readonly kind: 'tens' | 'late-first' }
  | { readonly kind: 'goal'; readonly perLevel: number; readonly credits: readonly number[] };

export type Gravity = 'naive' | 'sticky' | 'cascade';
export type Randomizer = 'bag' | 'uniform' | 'reroll';

export interface Ruleset {
  readonly id: string;
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Rows above the well in which a piece may stand. */
  readonly buffer: number;
  readonly shapes: readonly Shape[];
  readonly randomizer: Randomizer;
  readonly entry: Entry;
  readonly previews: number;
  readonly hold: boolean;
  readonly ghost: boolean;
  readonly dropButton: 'drop' | 'turn' | 'nothing';
  readonly gravity: Gravity;
  /**
   * Which lock ends the game. Under the first two, so does entering over filled cells.
   * Under `overlap` it does not, and cells that lock above the well are dropped.
   */
  readonly topOut: 'wholly-above' | 'partly-above' | 'overlap';
  readonly pacing: FreePacing | FramePacing;
  /** Set where the rules fix the handling; null leaves it to the player. */
  readonly handling: Handling | null;
  readonly firstLevel: number;
  /** µs a row, from the first level up; the last holds from there on. */
  readonly speeds: readonly number[];
  readonly progression: Progression;
  readonly scoring: Scoring;
  readonly attack: Attack;
}
