// Random sequences of what a household does, checked after each step against a model that is kept here.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { KEYBOARD } from '../../renderer/input/devices';
import { replayOf } from '../../renderer/play/autosave';
import { type GameConfig, personOf, soloConfig, versusConfig } from '../../renderer/play/game-config';
import { endGame } from '../../renderer/play/game-controller';
import { emptySeats } from '../../renderer/play/seating';
import { openSavedGame, playGame, resumeGame } from '../../renderer/ui/game/show-game';
import type { Route } from '../../renderer/ui/routes';
import { marathon, resolveMode } from '../../shared/content/modes';
import { RULESET_OPTIONS } from '../../shared/content/rulesets';
import { modern } from '../../shared/content/rulesets/modern';
import { buildTimeline } from '../../shared/replay/timeline';
import { roll, seeded } from '../../shared/rules/random';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import { ownersOf } from '../../shared/stored/score-names';
import { at, range } from '../../shared/util';
import { folderWith } from '../main/temp-folder';
import { startHeadless, useGameTimers } from '../support/headless-app';
import { withScreens } from '../support/headless-screens';
import { atOnce } from '../support/replays';

beforeEach(useGameTimers);
afterEach(() => void vi.useRealTimers());

interface ModelGame {
  id: string;
  /** By seat. */
  owners: string[];
  pieces: number[];
  score: number;
}

/** Longer than the countdown, and than any guard against stray presses. */
const LATER_MS = 2500;
const STEPS = 70;

async function household(seed: number) {
  const random = seeded(seed, 0);
  const pick = <T>(items: readonly T[]) => at(items, roll(random, items.length));
  const folder = folderWith({});
  let screens = withScreens(await startHeadless(folder));
  let app = screens.services;
  type Hands = ReturnType<typeof screens.plug> | typeof screens.keys;

  /** Every name that each player has had, the present one last. */
  const names = new Map([[app.settings.profile.id, [app.settings.profile.name]]]);
  let present = [app.settings.profile.id];
  const results = new Map<string, ModelGame>();
  let unfinished: ModelGame | null = null;
  let pads: ReturnType<typeof screens.plug>[] = [];
  /** By seat, in a match on screen. */
  let holders: (Hands | null)[] = [];
  let named = 0;

  const game = () => app.router.gameRoute?.game;
  const stage = () => game()?.stage.value;
  const inMenus = () => stage() !== 'play';
  const later = () => vi.advanceTimersByTime(LATER_MS);
  const deviceOf = (hands: Hands | null) => hands && ('device' in hands ? hands.device : KEYBOARD);

  function finish() {
    if (unfinished?.pieces.some(Boolean)) results.set(unfinished.id, unfinished);
    unfinished = null;
  }

  /** Starts a game, and gives any question a random answer. Returns whether it started. */
  function begin(config: GameConfig, retry = false) {
    const old = unfinished;
    playGame(app, config);
    const { top } = app.router;
    const played = old?.pieces.some(Boolean) ?? false;
    expect(top.screen === 'confirm').toBe(played && !(retry && old?.owners.length === 1));
    if (top.screen === 'confirm') {
      app.router.close();
      if (roll(random, 4) === 0) return false;
      top.done();
      finish();
    } else if (old && played) {
      const own = [...results.values()].filter(({ owners }) => String(owners) === String(old.owners));
      if (own.every(({ score }) => old.score > score)) finish();
    }
    const seated = config.seats.map(({ player }) => player.profile);
    // A solo Retry is a new game for whoever is playing now.
    const owners = retry && seated.length === 1 ? [app.settings.profile.id] : seated;
    unfinished = { id: game().id, owners, pieces: owners.map(() => 0), score: 0 };
    later();
    return true;
  }

  const profileOf = (id: string) => app.settings.value.profiles.find((profile) => profile.id === id);

  /** Each returns false if it cannot be done now. */
  const actions: Record<string, () => unknown> = {
    makePlayer() {
      if (!inMenus() || present.length > 3) return false;
      const { id, name } = app.settings.addProfile(`Name ${++named}`);
      app.settings.change({ profile: id });
      names.set(id, [name]);
      present.push(id);
    },
    renamePlayer() {
      if (!inMenus()) return false;
      const id = pick(present);
      // It may be a name that someone else once had.
      const free = [...names.values(), [`Name ${++named}`]]
        .flat()
        .filter((name) => present.every((other) => names.get(other).at(-1) !== name));
      const name = pick(free);
      app.settings.changeProfile(id, { name });
      names.get(id).push(name);
    },
    deletePlayer() {
      if (!inMenus() || present.length === 1) return false;
      const gone = pick(present);
      present = present.filter((id) => id !== gone);
      app.settings.change({ profiles: present.map(profileOf) });
    },
    startSolo() {
      if (!inMenus()) return false;
      const config = soloConfig(
        modern,
        resolveMode(marathon, RULESET_OPTIONS[0], 0),
        personOf(profileOf(pick(present))),
      );
      begin(config);
    },
    startMatch() {
      if (!inMenus() || present.length < 2 || pads.length === 0) return false;
      const first = pick(present);
      const players = [first, pick(present.filter((id) => id !== first))].map((id) =>
        personOf(profileOf(id)),
      );
      const hands = [pads[0], pads[1] ?? screens.keys];
      if (begin(versusConfig(app.settings.value, players, hands.map(deviceOf)))) holders = hands;
    },
    drop() {
      const solo = unfinished?.owners.length === 1;
      const hands = pick([screens.keys, ...pads]);
      const seat = solo ? 0 : holders.indexOf(hands);
      // More pieces in the middle would top out.
      if (stage() !== 'play' || unfinished.pieces[seat] >= 6) return false;
      if ('device' in hands) hands.tap('up');
      else hands.tap('Space');
      // Long enough for an autosave.
      vi.advanceTimersByTime(500);
      if (seat >= 0) unfinished.pieces[seat]++;
      unfinished.score = game().match.seats[0].tally.score;
    },
    pause: () => stage() === 'play' && (screens.keys.tap('Escape'), later()),
    resume() {
      if (stage() !== 'paused') return false;
      resumeGame(app);
      later();
      expect(stage()).toBe(unfinished.owners.length > 1 && holders.includes(null) ? 'paused' : 'play');
    },
    leave: () => stage() === 'paused' && app.router.reset(),
    async continue() {
      if (game() || !unfinished) return false;
      const [saved] = app.savedGames.value;
      openSavedGame(app, saved);
      (app.router.top as Route<'loading'>).loaded(await buildTimeline(recordingOf(saved), atOnce));
      holders = [null, null];
    },
    retry: () => stage() === 'paused' && void begin(game().config, true),
    end() {
      if (stage() !== 'paused') return false;
      endGame(game());
      finish();
      app.router.reset();
    },
    plug() {
      if (pads.length === 3) return false;
      // The pads are identical, so one gets its seat back unasked only if no other seat has lost one.
      const lost = (game()?.config.seating?.value ?? []).flatMap((device, seat) =>
        device && !holders[seat] ? [seat] : [],
      );
      const pad = screens.plug();
      pads.push(pad);
      if (lost.length === 1) holders[lost[0]] = pad;
    },
    unplug() {
      if (pads.length === 0) return false;
      const gone = pick(pads);
      gone.unplug();
      pads = pads.filter((pad) => pad !== gone);
      holders = holders.map((hands) => (hands === gone ? null : hands));
      later();
    },
    pressForSeat() {
      if (stage() !== 'paused' || unfinished.owners.length === 1) return false;
      const hands = pick([screens.keys, ...pads]);
      const seat = roll(random, 2);
      if ('device' in hands) hands.tap(seat ? 'right' : 'left');
      else hands.tap(seat ? 'ArrowRight' : 'ArrowLeft');
      if (!holders[seat] && !holders.includes(hands)) holders[seat] = hands;
    },
    deleteRecord() {
      if (!inMenus() || results.size === 0) return false;
      const id = pick([...results.keys()]);
      app.library.change({ kind: 'delete', id });
      results.delete(id);
    },
    giveRecord() {
      const solo = [...results.values()].filter(({ owners }) => owners.length === 1);
      if (!inMenus() || solo.length === 0) return false;
      const [result, to] = [pick(solo), profileOf(pick(present))];
      app.library.change({ kind: 'give', id: result.id, to: { profile: to.id, name: to.name } });
      result.owners = [to.id];
    },
    /** Nothing is paused or flushed first, beyond what the main process has acknowledged. */
    async restart() {
      vi.clearAllTimers();
      screens = withScreens(await startHeadless(folder));
      app = screens.services;
      pads = [];
    },
  };

  async function check() {
    await app.settled();
    const { games, duels, extras, replays } = app.library.value;
    expect(app.settings.value.profiles.map(({ id, name }) => [id, name])).toEqual(
      present.map((id) => [id, names.get(id).at(-1)]),
    );
    const owners = [
      ...games.map((each) => ({ id: each.id, players: [each] })),
      ...duels,
      ...extras.map((extra) => ({ id: extra.id, players: ownersOf(extra) })),
    ];
    expect(owners.map(({ id }) => id).sort()).toEqual([...results.keys()].sort());
    expect(replays.toSorted()).toEqual([...results.keys()].sort());
    for (const { id, players } of owners) {
      expect(players.map(({ profile }) => profile)).toEqual(results.get(id).owners);
      for (const { profile, name } of players)
        expect(names.get(profile).slice(present.includes(profile) ? -1 : 0)).toContain(name);
    }
    const summary = ({ id, players, outcome }: Replay) => ({
      id,
      owners: players.map(({ profile }) => profile),
      pieces: outcome.seats.map(({ tally }) => tally.pieces),
      score: expect.any(Number),
    });
    const newest = [...results.values()].at(-1);
    if (newest) expect(newest).toEqual(summary((await app.bridge.call('readReplay', newest.id)) as Replay));
    const open = game() ? replayOf(game()) : app.savedGames.value[0];
    expect(unfinished).toEqual(open ? summary(open) : null);
    if (game()?.config.seating)
      holders.forEach((hands, seat) => {
        expect(emptySeats(game().config, app.input.pads).includes(seat)).toBe(hands === null);
        if (hands) expect(game().config.seating.value[seat]).toBe(deviceOf(hands));
      });
  }

  const weighted = [
    ...Object.keys(actions),
    ...new Array(12).fill('drop'),
    ...new Array(3).fill(['resume', 'pause', 'pressForSeat', 'startMatch', 'continue']).flat(),
  ];
  const done: string[] = [];
  while (done.length < STEPS) {
    const name = pick(weighted);
    try {
      if ((await actions[name]()) === false) continue;
      done.push(name);
      await check();
    } catch (error) {
      throw new Error(`${name} failed after: ${done.join(' ')}`, { cause: error });
    }
  }
  vi.clearAllTimers();
  return { done, kinds: Object.keys(actions) };
}

test(
  'every result belongs to whoever played it, and nothing acknowledged is gone',
  { timeout: 120_000 },
  async () => {
    const runs = [];
    for (const seed of range(1, 8)) runs.push(await household(seed));
    const done = runs.flatMap((run) => run.done);
    expect(runs[0].kinds.filter((kind) => done.filter((each) => each === kind).length < 3)).toEqual([]);
  },
);
