// Runs a game on screen: its session, its devices, and the pause menu over it.
import type { MatchEvent } from '../../../shared/engine/events';
import { at } from '../../../shared/util';
import { call } from '../../bridge';
import { CALM } from '../../feedback/music-arrangement';
import { rumbleFor } from '../../feedback/rumble';
import { PLAY_SONGS } from '../../feedback/songs';
import type { Device } from '../../input/devices';
import { createThinker, pilotFor } from '../../play/bot-client';
import { createFrameScheduler, whenChanged } from '../../play/frame-scheduler';
import {
  abandon,
  createSession,
  isRunning,
  pause,
  readyFrame,
  resume,
  TICK,
} from '../../play/game-controller';
import { steer, UNFOCUSED, type Steering } from '../../play/game-input';
import { ignoreRepeatedDrops } from '../../play/input-guard';
import { emptySeats } from '../../play/seating';
import { backToTitle, close, open, openDialog, update, type App, type Running } from '../app';
import { handlingsOf } from '../players';
import { GameScreen } from './game-screen';
import { Pause } from './pause-menu';
import type { Plan, Run } from './plan';
import { intervalCount } from './round-banner';
import { present, showsFor } from './seat-feedback';

/** The last moment stays on show this long before the results cover it. */
const LAST_LOOK_MS = 800;
/** The title and the game. */
const GAME_LAYERS = 2;

const STAGE_SOUNDS = { countdown: 'count', play: 'go', paused: 'pause', ended: null } as const;

function steeringOf(
  app: App,
  { players, seating, again }: Plan,
  retrying: (held: boolean) => void,
): Steering {
  return {
    drivers: players.map(({ driver }) => driver),
    inHand: players.map(
      ({ driver }, seat): Device | null => seating?.[seat] ?? (driver(app.device) && app.device),
    ),
    lost: (seat) => `${players[seat]?.profile().name ?? ''}’s controller was disconnected.`,
    retry: seating ? undefined : { act: again, holding: retrying },
  };
}

let gamesRun = 0;

export function runGame(app: App, plan: Plan): void {
  const { match, players, seating } = plan;
  const [ifBannerChanged, ifMoved] = [whenChanged(), whenChanged()];
  const shows = showsFor(match);
  const song = at(PLAY_SONGS, gamesRun++ % PLAY_SONGS.length);
  let lastLook: { readonly timer: number; readonly end: () => void } | null = null;
  const painters = createFrameScheduler(() => readyFrame(session));
  const steering = steeringOf(app, plan, (held) => {
    run.retrying = held;
    app.redraw();
  });
  const showPause = (): void => openDialog(app, () => <Pause run={run} />);

  function showResults(): void {
    const results = plan.ended?.();
    if (!results) return;
    const show = (): void => {
      clearTimeout(lastLook?.timer);
      lastLook = null;
      close(app, GAME_LAYERS);
      openDialog(app, results);
    };
    if (match.phase === 'over') {
      ignoreRepeatedDrops(app.devices, steering.drivers, LAST_LOOK_MS);
      lastLook = { timer: window.setTimeout(show, LAST_LOOK_MS), end: show };
    } else show();
  }

  function staged(): void {
    // A game launched behind another window has had no blur to pause it.
    if (session.stage === 'play' && !app.devices.focused()) {
      pause(session, UNFOCUSED);
      return;
    }
    void call('keepAwake', isRunning(session));
    plan.follow(session, []);
    const sound = STAGE_SOUNDS[session.stage];
    if (sound) app.audio.play([sound]);
    app.redraw();
    if (session.stage === 'paused') showPause();
    if (session.stage === 'ended') showResults();
  }

  function advanced(events: readonly MatchEvent[]): void {
    // A frame that shows nothing new would only make the next one wait.
    if (events.some(({ kind }) => kind !== 'press')) painters.request();
    ifMoved([Math.floor(match.time / TICK), ...match.seats.map(({ piece }) => piece)], painters.request);
    present(app, match, shows, events);
    plan.follow(session, events);
    const danger = shows.some((show, seat) => show.danger && !players[seat]?.cpu);
    app.audio.mood = { danger, heat: at(match.seats, 0).progress.level - rules.firstLevel };
    ifBannerChanged([intervalCount(match)], app.redraw);
    steering.inHand.forEach((device, seat) => {
      if (device?.kind !== 'pad' || !players[seat]?.profile().rumble) return;
      rumbleFor(
        device.slot,
        events.filter((event) => event.seat === seat),
      );
    });
  }

  const { rules } = match.setup;
  const thinker = createThinker(rules);
  const pilots = players.flatMap(({ cpu }, seat) => (cpu ? [pilotFor(thinker, rules, seat, cpu)] : []));
  const session = createSession(match, plan.log, { staged, advanced }, pilots);
  const disconnect = steer(session, app.devices, steering);
  const seated = (): boolean => !seating || emptySeats(seating, app.devices).length === 0;
  const running: Running = {
    ownerOf: (device) => players.find(({ driver }) => driver(device))?.profile().id,
    pause: () => (lastLook ? lastLook.end() : pause(session)),
    song: () => (isRunning(session) ? song : null),
  };
  app.running = running;
  const run: Run = {
    plan,
    session,
    painters,
    shows,
    thinker,
    retrying: false,
    carryOn() {
      if (!seated()) return;
      close(app, GAME_LAYERS);
      // The break between rounds has a count of its own.
      resume(session, handlingsOf(players), intervalCount(match) > 2 ? 0 : plan.counts);
    },
    stop() {
      clearTimeout(lastLook?.timer);
      disconnect();
      abandon(session);
      thinker.stop();
      app.audio.mood = CALM;
      if (app.running === running) update(app, { running: null });
    },
  };
  backToTitle(app);
  open(app, () => <GameScreen run={run} />);
  if (seated() && !plan.paused) run.carryOn();
  else showPause();
}
