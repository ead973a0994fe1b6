import type { VNode } from 'preact';
import type { Replay } from '../../../shared/stored/replay';
import { isRanked, isTimed } from '../../../shared/stored/score-tables';
import { hasResult, soloResultOf } from '../../../shared/stored/score-updates';
import type { SoloResult } from '../../../shared/stored/scores';
import { formatNumber, formatRate, formatResult, formatSeconds, tableName } from '../format';
import { nameScore } from '../records/edit-record';
import { watchStored } from '../replays/open-replay';
import { FinesseCount } from '../review/finesse-count';
import { ReviewItem } from '../review/review-item';
import { useAnnouncement } from '../route-context';
import { useServices } from '../services';
import { Confetti } from '../widgets/confetti';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { type Figure, Figures } from '../widgets/stat-list';
import { standingOf } from './standing';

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

interface ResultsProps {
  readonly replay: Replay;
  readonly again: () => void;
}

export function SoloResults({ replay, again }: ResultsProps): VNode {
  const services = useServices();
  const { library, router } = services;
  const { games, replays } = library.value;
  const recorded = games.findLast(({ id }) => id === replay.id);
  const game = recorded ?? soloResultOf(replay, true);
  const { text, best } = standingOf(replay, games);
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
        {recorded && (
          <Item label="Name" note={<bdi>{game.name}</bdi>} onClick={() => nameScore(services, game)} />
        )}
        {hasResult(replay) && <ReviewItem replay={replay} seat={0} />}
        {replays.includes(game.id) && (
          <Item label="Watch replay" onClick={() => void watchStored(services, game.id)} />
        )}
        {hasResult(replay) && (
          <Item label="Records" onClick={() => router.open({ screen: 'records', marked: game })} />
        )}
        <Item label="Title" onClick={() => router.reset()} />
      </div>
    </Screen>
  );
}
