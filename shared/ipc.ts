// Everything that passes between the page and the main process. Both ends are typed from here.
import type { Duel } from './stored/duels';
import type { Game, Scores } from './stored/scores';
import type { Settings } from './stored/settings';

/** A game asked for on the command line. */
export interface Launch {
  readonly mode: string;
  readonly rules: string;
  readonly seed: number | null;
}

/** Something that the player must be told about their files. */
export interface Notice {
  /** A later notice on the same subject replaces this one. */
  readonly subject: string;
  /** Null withdraws the notice. */
  readonly text: string | null;
  /** Whether it stays up until it is withdrawn. */
  readonly lasting: boolean;
}

export interface Startup {
  readonly settings: Settings;
  readonly launch: Launch | null;
  readonly notices: readonly Notice[];
}

export type SettingsPatch = Partial<Omit<Settings, 'window'>>;

/** The page asks and the main process answers. Each call takes one payload. */
export interface Calls {
  start: (nothing: null) => Startup;
  changeSettings: (patch: SettingsPatch) => void;
  readScores: (nothing: null) => Scores;
  recordGame: (game: Game) => void;
  recordDuel: (duel: Duel) => void;
  renameGame: (change: { readonly id: string; readonly name: string }) => void;
  keepAwake: (awake: boolean) => void;
  quit: (nothing: null) => void;
}

/** The main process tells the page. */
export interface Pushes {
  fullscreen: boolean;
  notice: Notice;
}

export type Payload<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Answer<Name extends keyof Calls> = ReturnType<Calls[Name]>;

/** What the preload script offers the page, as `window.tumblewell`. */
export interface Bridge {
  readonly call: <Name extends keyof Calls>(name: Name, payload: Payload<Name>) => Promise<Answer<Name>>;
  readonly on: <Name extends keyof Pushes>(name: Name, listener: (value: Pushes[Name]) => void) => void;
}

/** The only two channels, so that the page can name no other. */
export const CALL_CHANNEL = 'tumblewell:call';
export const PUSH_CHANNEL = 'tumblewell:push';
