// Runs a game on screen: its session, its devices, and the pause menu over it.
import type { VNode } from 'preact';
import type { Input } from '../../../shared/engine/inputs';
import type { Match } from '../../../shared/engine/state';
import type { Handling } from '../../../shared/rules/ruleset';
import type { Driver } from '../../input/driver';
import { swallowHammering } from '../../play/hammering';
import { createPainters, type Painters } from '../../play/painters';
import { abandon, catchUp, createSession, pause, resume, type Session } from '../../play/session';
import { steer, UNFOCUSED } from '../../play/steering';
import { backToTitle, close, open, openDialog, type App } from '../app';
import { GameScreen } from './game-screen';
import { Pause } from './pause';

/** The last moment stays on show this long before the results cover it. */
const LAST_LOOK_MS = 800;
/** The title and the game. */
const GAME_LAYERS = 2;

export interface Player {
  /** Asked afresh, since settings can change during a pause. */
  readonly name: () => string;
  readonly handling: () => Handling;
  readonly driver: Driver;
}

/** What differs between kinds of game. */
export interface Plan {
  readonly title: string;
  readonly match: Match;
  readonly log: Input[];
  readonly players: readonly Player[];
  readonly again: () => void;
  /** Called the moment the game ends. Saves it, and returns the results to show. */
  readonly ended: (run: Run) => () => VNode;
}

export interface Run {
  readonly plan: Plan;
  readonly session: Session;
  readonly painters: Painters;
  retrying: boolean;
  /** Closes the pause menu and counts down to play. */
  readonly carryOn: () => void;
  /** Disconnects the game from the clock and the devices. */
  readonly stop: () => void;
}

export function runGame(app: App, plan: Plan): void {
  const drivers = plan.players.map(({ driver }) => driver);
  let lastLook: number | undefined;
  const painters = createPainters(() => {
    catchUp(session, performance.now());
    return session.stage === 'play';
  });

  function staged(): void {
    // A game launched behind another window has had no blur to pause it.
    if (session.stage === 'play' && !app.devices.focused()) {
      pause(session, UNFOCUSED);
      return;
    }
    app.redraw();
    if (session.stage === 'paused') openDialog(app, () => <Pause run={run} />);
    if (session.stage !== 'ended') return;
    const results = plan.ended(run);
    const show = (): void => {
      close(app, GAME_LAYERS);
      openDialog(app, results);
    };
    if (plan.match.phase === 'over') {
      swallowHammering(app.devices, drivers, LAST_LOOK_MS);
      lastLook = window.setTimeout(show, LAST_LOOK_MS);
    } else show();
  }

  const session = createSession(plan.match, plan.log, { staged, advanced: painters.request });
  const disconnect = steer(
    session,
    app.devices,
    {
      drivers,
      retry: plan.again,
      retrying(held) {
        run.retrying = held;
        app.redraw();
      },
      lost: (seat) => `${plan.players[seat]?.name() ?? ''}’s controller was disconnected.`,
    },
    app.device,
  );
  const run: Run = {
    plan,
    session,
    painters,
    retrying: false,
    carryOn() {
      close(app, GAME_LAYERS);
      resume(
        session,
        plan.players.map((player) => player.handling()),
      );
    },
    stop() {
      clearTimeout(lastLook);
      disconnect();
      abandon(session);
    },
  };
  backToTitle(app);
  open(app, () => <GameScreen run={run} />);
  run.carryOn();
}
