import type { VNode } from 'preact';
import type { MatchEvent } from '../../../shared/engine/events';
import type { Input } from '../../../shared/engine/inputs';
import type { Match } from '../../../shared/engine/state';
import type { Piece } from '../../../shared/rules/piece';
import type { Thinker } from '../../play/bot-client';
import type { FrameScheduler } from '../../play/frame-scheduler';
import type { Session } from '../../play/game-controller';
import type { Seating } from '../../play/seating';
import type { Player } from '../players';
import type { Pace } from './pace-tracker';
import type { Show } from './seat-feedback';

/** What Practice adds to the screen. */
interface Coach {
  /** A placement to outline in the well. */
  readonly target: (run: Run) => Piece | null;
  /** For the left of the well, and for its right. */
  readonly advice: (run: Run) => readonly [VNode, VNode];
  readonly prompts: (run: Run) => VNode;
}

/** What differs between kinds of game. */
export interface Plan {
  readonly title: string;
  readonly match: Match;
  readonly log: Input[];
  readonly players: readonly Player[];
  /** Null where one player has every device. */
  readonly seating: Seating | null;
  /** Whether it opens on the pause menu. */
  readonly paused: boolean;
  readonly again: () => void;
  /** Called whenever the session has moved on, or has changed its stage. */
  readonly follow: (session: Session, events: readonly MatchEvent[]) => void;
  /** What the pause menu offers after Resume. */
  readonly menu: (run: Run) => VNode;
  readonly coach?: Coach;
  /** Beats before play starts or resumes, if not the usual number. */
  readonly counts?: number;
  /** How it stands against the best so far. */
  readonly pace?: () => Pace | null;
  /** Called the moment the game ends. Saves it, and returns the results to show. */
  readonly ended?: () => () => VNode;
}

/** A game on screen. */
export interface Run {
  readonly plan: Plan;
  readonly session: Session;
  readonly painters: FrameScheduler;
  readonly shows: readonly Show[];
  readonly thinker: Thinker;
  retrying: boolean;
  /** Closes the pause menu and counts down to play, once every seat has a device. */
  readonly carryOn: () => void;
  /** Disconnects the game from the clock and the devices. */
  readonly stop: () => void;
}
