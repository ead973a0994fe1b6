import type { VNode } from 'preact';
import { DEFAULT_NAME } from '../../../shared/stored/names';
import type { Replay } from '../../../shared/stored/replay';
import { isRanked, isTimed, rankedValue, ranking } from '../../../shared/stored/score-tables';
import { soloResultOf } from '../../../shared/stored/score-updates';
import type { SoloResult } from '../../../shared/stored/scores';
import { formatNumber, formatRate, formatResult, formatSeconds, tableName } from '../format';
import { watchStored } from '../replays/open-replay';
import { FinesseCount } from '../review/finesse-count';
import { ReviewItem } from '../review/review-item';
import { useAnnouncement } from '../route-context';
import { type Services, useServices } from '../services';
import { Confetti } from '../widgets/confetti';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { type Figure, Figures } from '../widgets/stat-list';

/** How a game stands against the others in its table, in plain words. */
function standing(
  game: SoloResult,
  games: readonly SoloResult[],
): { readonly text: string; readonly best: boolean } {
  if (!games.includes(game)) return { text: 'Played on from a replay, so not ranked', best: false };
  if (!isRanked(game)) return { text: 'Only a finished race is ranked', best: false };
  const table = ranking(games, game);
  const place = table.findIndex(({ id }) => id === game.id) + 1;
  const rival = table.find(({ id }) => id !== game.id);
  if (!rival) return { text: 'The first result in this table', best: true };
  const gap = Math.abs(rankedValue(game) - rankedValue(rival));
  const margin = isTimed(game) ? `${(gap / 1000).toFixed(3)} s` : formatNumber(gap);
  if (place === 1) return { text: `New best, by ${margin}`, best: true };
  return { text: `Number ${place} · ${gap === 0 ? 'level with' : `${margin} behind`} the best`, best: false };
}

function figuresOf(game: SoloResult, replay: Replay): Figure[] {
  const { tally } = game;
  return [
    isTimed(game) && isRanked(game)
      ? ['Score', formatNumber(tally.score)]
      : ['Time', formatSeconds(game.time)],
    ['Lines', formatNumber(tally.lines)],
    ['Pieces a second', formatRate(game)],
    ['Finesse faults', <FinesseCount replay={replay} seat={0} />],
    ['Singles', tally.singles],
    ['Doubles', tally.doubles],
    ['Triples', tally.triples],
    ['Quads', tally.quads],
    ['Spins', tally.spins],
    ['All clears', tally.allClears],
    ['Best combo', tally.longestCombo],
    ['Longest chain', tally.longestChain],
  ];
}

function rename(
  { router, library, settings }: Services,
  { id, profile: owner, name: old }: SoloResult,
): void {
  router.open({
    screen: 'name-entry',
    title: 'Name for this score',
    name: old,
    done(name) {
      const { profiles } = settings.value;
      const named = profiles.find((profile) => profile.name === name);
      const unnamed = profiles.find((profile) => profile.id === owner && profile.name === DEFAULT_NAME);
      // A profile that still has the default name takes this one.
      if (!named && unnamed) settings.changeProfile(owner, { name });
      else
        library.change({ kind: 'give', id, to: { profile: (named ?? settings.addProfile(name)).id, name } });
    },
  });
}

interface ResultsProps {
  readonly replay: Replay;
  readonly again: () => void;
}

export function SoloResults({ replay, again }: ResultsProps): VNode {
  const services = useServices();
  const { library, router } = services;
  const { games } = library.value;
  const game = games.findLast(({ id }) => id === replay.id) ?? soloResultOf(replay, true);
  const { text, best } = standing(game, games);
  const title = game.finished ? 'Finished' : replay.outcome.over ? 'Game over' : 'Game ended';
  const headline = formatResult(game);
  useAnnouncement(`${title}. ${headline}. ${text}.`);
  return (
    <Screen title={title} back={{ label: 'Title', act: () => router.reset() }}>
      <div class="summary">
        <p class="caption">
          {tableName(game, game.rulesName)}
          {!isTimed(game) && ` · level ${game.level}`}
        </p>
        <p class={headline.length > 11 ? 'headline long' : 'headline'}>{headline}</p>
        {best && game.tally.lines > 0 && <Confetti />}
        <p class={best ? 'standing best' : 'standing'}>
          {text}
          {!game.verified && ' · unverified'}
        </p>
        <Figures figures={figuresOf(game, replay)} />
      </div>
      <div class="menu">
        <Item label="Play again" onClick={again} />
        {replay.ranked && (
          <Item label="Name" note={<bdi>{game.name}</bdi>} onClick={() => rename(services, game)} />
        )}
        <ReviewItem replay={replay} seat={0} />
        <Item label="Watch replay" onClick={() => void watchStored(services, game.id)} />
        <Item label="Records" onClick={() => router.open({ screen: 'records', table: game })} />
        <Item label="Title" onClick={() => router.reset()} />
      </div>
    </Screen>
  );
}
