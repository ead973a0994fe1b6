import { createHash } from 'node:crypto';
import { setImmediate as yieldTo } from 'node:timers/promises';
import type { Library, EndGameResult } from '../../shared/ipc';
import { simulate } from '../../shared/replay/simulate';
import { matchesOutcome } from '../../shared/stored/outcome';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import { unrankedReplayOf, withItem, withResult } from '../../shared/stored/score-updates';
import { SCORES, type Scores } from '../../shared/stored/scores';
import { messageOf } from '../../shared/util';
import { openStore, type Disk, type Store } from '../files/json-store';
import { prunable } from './pruning';
import type { ReplayOrError, ReplayFiles } from './replay-files';

export interface RecordStore {
  readonly scores: () => Scores;
  readonly library: () => Promise<Library>;
  readonly change: (change: (scores: Scores) => Scores) => Promise<boolean>;
  /** Verifies one of the player's own games, and stores it even if verification fails. */
  readonly add: (replay: Replay) => Promise<EndGameResult>;
  /** Stores a replay from outside under an id of its own, in no table. */
  readonly importReplay: (replay: Replay) => Promise<ReplayOrError>;
  /** Reads a replay, with the name that its score has now. */
  readonly replay: (id: string) => Promise<ReplayOrError>;
}

const fingerprint = ({ setup, inputs, handlings, end }: Replay): string =>
  createHash('sha256')
    .update(JSON.stringify([setup, inputs, handlings, end]))
    .digest('hex')
    .slice(0, 32);

/** The score file is read on first use, so that a long history does not hold up the window. */
export function openRecords(disk: Disk, files: ReplayFiles): RecordStore {
  let opened: Store<Scores> | undefined;
  const store = (): Store<Scores> => (opened ??= openStore(disk, 'scores', SCORES));
  const scores = (): Scores => store().get();
  const change: RecordStore['change'] = (changed) => store().set(changed(scores()));

  async function prune(): Promise<string[]> {
    const stored = await files.ids();
    const pruned = prunable(scores(), stored);
    await Promise.all(pruned.map(files.remove));
    const gone = ({ id }: { readonly id: string }): boolean => pruned.includes(id);
    if (scores().extras.some(gone))
      await change((old) => ({ ...old, extras: old.extras.filter((extra) => !gone(extra)) }));
    return pruned;
  }

  async function replay(id: string): Promise<ReplayOrError> {
    const read = await files.read(id);
    if (typeof read === 'string') return read;
    const name = scores().games.find((game) => game.id === id)?.name;
    return { ...read, id, players: read.players.map((player) => ({ ...player, name: name ?? player.name })) };
  }

  return {
    scores,
    change,
    replay,
    library: async () => {
      const replays = [...(await files.ids())];
      return { ...scores(), replays };
    },
    async add(played) {
      // The replay is saved first: if the process dies before the score is saved, the next start rebuilds the score.
      const written = files.write(played);
      const verified = await simulate(recordingOf(played), yieldTo).then(
        (match) => matchesOutcome(match, played.outcome),
        () => false,
      );
      const results = await Promise.all([written, change((old) => withResult(old, played, verified))]);
      const saved = results.every(Boolean);
      return { verified, saved, pruned: saved ? await prune() : [] };
    },
    async importReplay(given) {
      const { games, duels, extras } = scores();
      const known = [...games, ...duels, ...extras].some(({ id }) => id === given.id)
        ? await replay(given.id)
        : '';
      if (typeof known !== 'string' && fingerprint(known) === fingerprint(given)) return known;
      const fault = await simulate(recordingOf(given), yieldTo).then(() => null, messageOf);
      if (fault !== null) return `cannot be played: ${fault}`;
      const imported = { ...given, id: `import-${fingerprint(given)}`, ranked: false };
      const extra = { ...unrankedReplayOf(imported), date: new Date().toISOString(), imported: true };
      const saved = await Promise.all([
        files.write(imported),
        change((old) => ({ ...old, extras: withItem(old.extras, extra) })),
      ]);
      if (saved.every(Boolean)) await prune();
      return imported;
    },
  };
}
