// Every way into a recorded game: new, continued, or taken over from a replay.
import { RULESET_OPTIONS } from '../../../shared/content/rulesets';
import { exactHandling, type Input } from '../../../shared/engine/inputs';
import { createMatch } from '../../../shared/engine/match';
import type { Cursor } from '../../../shared/engine/recording';
import { seatSetup, type Mode, type Setup } from '../../../shared/engine/setup';
import { cloneMatch, type Match } from '../../../shared/engine/state';
import type { Launch } from '../../../shared/ipc';
import type { Timeline } from '../../../shared/replay/timeline';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { REPLAY_TAG, type Replay, type ReplayHeader } from '../../../shared/stored/replay';
import { titleOf } from '../../../shared/stored/score-updates';
import { at } from '../../../shared/util';
import type { Seating } from '../../play/seating';
import { randomSeed } from '../../play/seed';
import { changeSettings, type App } from '../app';
import { resolveChoice } from '../mode-choice';
import { cpuPlayer, freeProfile, seatedPlayer, soloPlayer, type Player } from '../players';
import { withTimeline } from '../replays/loading';
import { VersusResults } from '../versus/versus-results';
import { confirmReplaceGame, keep, LONG_IN_PLAY_MS } from './autosave';
import { paceTracker } from './pace-tracker';
import { EndingItems } from './pause-menu';
import { Results } from './results';
import { runGame } from './run';

/** Who plays what. It stays the same from one attempt to the next. */
export interface Terms {
  readonly rules: Ruleset;
  readonly mode: Mode;
  /** With null, each attempt draws its own. */
  readonly seed: number | null;
  readonly ranked: boolean;
  readonly players: readonly Player[];
  readonly handicaps: readonly number[];
  readonly seating: Seating | null;
}

interface Opening {
  readonly id: string;
  readonly match: Match;
  readonly log: Input[];
  readonly paused: boolean;
  /** What another attempt starts. */
  readonly restart: () => void;
}

function play(
  app: App,
  { seed, ranked, players, seating }: Terms,
  { id, match, log, paused, restart }: Opening,
): void {
  // The game stays theirs, whoever is chosen in Settings during a pause.
  const starters = players.map(({ profile, cpu = 0 }) => ({ profile: profile(), cpu }));
  const heading = (): ReplayHeader => ({
    format: REPLAY_TAG,
    id,
    date: new Date().toISOString(),
    players: starters.map(({ profile, cpu }) => {
      const { id, name } = app.settings.profiles.find((each) => each.id === profile.id) ?? profile;
      return { profile: id, name, cpu };
    }),
    seedChosen: seed !== null,
    ranked,
    setup: match.setup,
  });
  const keeper = keep(app, heading(), match, log);
  // Retrying is what a game taken over from a replay is for.
  const again = (): void => confirmReplaceGame(app, restart, ranked ? LONG_IN_PLAY_MS : Infinity);
  const solo = players.length === 1;
  runGame(app, {
    match,
    log,
    players,
    seating,
    paused,
    again,
    title: titleOf(match.setup) + (ranked ? '' : ' · Unranked'),
    follow: keeper.follow,
    menu: (run) => <EndingItems run={run} />,
    pace: solo && ranked ? paceTracker(app, heading(), match) : undefined,
    ended() {
      const replay = keeper.end(heading());
      return () =>
        solo ? <Results replay={replay} again={again} /> : <VersusResults replay={replay} again={again} />;
    },
  });
}

function playAfresh(app: App, terms: Terms): void {
  const { rules, mode, seed, players, handicaps } = terms;
  const seats = players.map(({ profile }, seat) =>
    seatSetup({
      team: seat,
      handling: exactHandling(profile().handling),
      handicap: handicaps[seat] ?? 0,
    }),
  );
  const setup: Setup = { rules, mode, seed: seed ?? randomSeed(), seats };
  const restart = (): void => playAfresh(app, terms);
  play(app, terms, { id: crypto.randomUUID(), match: createMatch(setup), log: [], paused: false, restart });
}

export const startGame = (app: App, terms: Terms): void =>
  confirmReplaceGame(app, () => playAfresh(app, terms));

export const startSolo = (app: App, rules: Ruleset, mode: Mode, seed: number | null): void =>
  startGame(app, {
    rules,
    mode,
    seed,
    ranked: true,
    players: [soloPlayer(app)],
    handicaps: [],
    seating: null,
  });

export function launchGame(app: App, launch: Launch): void {
  const { ruleset, mode } = resolveChoice(
    { mode: launch.mode, rules: launch.rules, goals: {}, levels: {} },
    RULESET_OPTIONS,
  );
  startSolo(app, ruleset.rules, mode, launch.seed);
}

/** Two people claim their seats again, since nothing says which device each now holds. */
function termsOf(app: App, { setup, players, seedChosen, ranked }: Replay): Terms {
  const seating = players.filter(({ cpu }) => cpu === 0).length > 1 ? players.map(() => null) : null;
  const known = players.map(({ profile }) => app.settings.profiles.find(({ id }) => id === profile)?.id);
  const profileAt = (seat: number): string => (known[seat] ??= freeProfile(app, known));
  return {
    rules: setup.rules,
    mode: setup.mode,
    seed: seedChosen ? setup.seed : null,
    ranked,
    players: players.map(({ cpu }, seat) =>
      cpu > 0
        ? cpuPlayer(cpu)
        : seating
          ? seatedPlayer(app, seating, seat, profileAt(seat))
          : soloPlayer(app),
    ),
    handicaps: setup.seats.map(({ handicap }) => handicap),
    seating,
  };
}

/** Returns how to start an attempt from a place in a replay. */
function attemptsFrom(app: App, terms: Terms, { inputs }: Timeline, { match, played }: Cursor): () => void {
  const from = cloneMatch(match);
  const restart = (): void =>
    play(app, terms, {
      id: crypto.randomUUID(),
      match: cloneMatch(from),
      log: inputs.slice(0, played),
      paused: false,
      restart,
    });
  return restart;
}

export function continueGame(app: App, replay: Replay): void {
  withTimeline(app, replay, (timeline) => {
    const { last, inputs } = timeline;
    const terms = termsOf(app, replay);
    const { profile } = at(replay.players, 0);
    if (!terms.seating && app.settings.profiles.some(({ id }) => id === profile))
      changeSettings(app, { profile });
    const restart = replay.ranked
      ? () => playAfresh(app, terms)
      : attemptsFrom(app, terms, timeline, { match: last, played: inputs.length });
    play(app, terms, { id: replay.id, match: last, log: [...inputs], paused: true, restart });
  });
}

export const takeOver = (app: App, replay: Replay, timeline: Timeline, cursor: Cursor): void =>
  confirmReplaceGame(app, attemptsFrom(app, { ...termsOf(app, replay), ranked: false }, timeline, cursor));
