import { createHash } from 'node:crypto';
import { setImmediate as yieldTo } from 'node:timers/promises';
import type { EndGameResult, Library } from '../../shared/ipc';
import { simulate } from '../../shared/replay/simulate';
import { matchesOutcome } from '../../shared/stored/outcome';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import { type Named, withCurrentNames, withEntryNames } from '../../shared/stored/score-names';
import { type ScoreChange, withChange, withImport, withResult } from '../../shared/stored/score-updates';
import { SCORES, type Scores } from '../../shared/stored/scores';
import { messageOf } from '../../shared/util';
import { type Disk, openStore, type Store } from '../files/json-store';
import { prunable } from './pruning';
import type { ReplayFiles, ReplayOrError } from './replay-files';

export interface RecordStore {
  readonly scores: () => Scores;
  readonly library: () => Promise<Library>;
  readonly change: (change: ScoreChange) => Promise<boolean>;
  /** Brings the names in the scores up to date with the settings. */
  readonly updateNames: () => Promise<boolean>;
  /** Verifies one of the player's own games, and stores it even if verification fails. */
  readonly add: (replay: Replay) => Promise<EndGameResult>;
  /** Stores a replay from outside under an id of its own, in no table. */
  readonly importReplay: (replay: Replay) => Promise<ReplayOrError>;
  /** Reads a replay, with the players and names that its entry has now. */
  readonly replay: (id: string) => Promise<ReplayOrError>;
}

const fingerprint = ({ setup, inputs, handlings, end }: Replay): string =>
  createHash('sha256')
    .update(JSON.stringify([setup, inputs, handlings, end]))
    .digest('hex')
    .slice(0, 32);

/** The score file is read on first use, so that a long history does not hold up the window. */
export function openRecords(disk: Disk, files: ReplayFiles, named: () => Named): RecordStore {
  let opened: Store<Scores> | undefined;
  const store = (): Store<Scores> => (opened ??= openStore(disk, 'scores', SCORES));
  const scores = (): Scores => store().get();

  function update(change: (old: Scores) => Scores): Promise<boolean> {
    const changed = withCurrentNames(change(scores()), named());
    return changed === scores() ? Promise.resolve(true) : store().set(changed);
  }

  const updateNames = (): Promise<boolean> => update((old) => old);

  async function prune(): Promise<string[]> {
    const stored = await files.ids();
    const pruned = prunable(scores(), stored);
    await Promise.all(pruned.map(files.remove));
    const gone = ({ id }: { readonly id: string }): boolean => pruned.includes(id);
    if (scores().extras.some(gone))
      await update((old) => ({ ...old, extras: old.extras.filter((extra) => !gone(extra)) }));
    return pruned;
  }

  async function replay(id: string): Promise<ReplayOrError> {
    const read = await files.read(id);
    if (typeof read === 'string') return read;
    return withEntryNames({ ...read, id }, scores());
  }

  return {
    scores,
    updateNames,
    replay,
    async change(change) {
      const saved = await update((old) => withChange(old, change));
      if (change.kind === 'delete') await files.remove(change.id);
      return saved;
    },
    library: async () => {
      void updateNames();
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
      const results = await Promise.all([written, update((old) => withResult(old, played, verified))]);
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
      const saved = await Promise.all([
        files.write(imported),
        update((old) => withImport(old, imported, new Date().toISOString())),
      ]);
      if (saved.every(Boolean)) await prune();
      return imported;
    },
  };
}
