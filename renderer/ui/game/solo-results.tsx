import type { VNode } from 'preact';
import type { Match } from '../../../shared/engine/state';
import type { Replay } from '../../../shared/stored/replay';
import { isTimed } from '../../../shared/stored/score-tables';
import { hasResult, soloResultOf } from '../../../shared/stored/score-updates';
import { describeProgress, formatResult, tableName } from '../format';
import { nameScore } from '../records/edit-record';
import { watchStored } from '../replays/open-replay';
import { ReviewItem } from '../review/review-item';
import { useAnnouncement } from '../route-context';
import { useServices } from '../services';
import { Confetti } from '../widgets/confetti';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { ResultFigures } from './result-figures';
import { resultTitle } from './result-title';
import { standingOf } from './standing';

interface ResultsProps {
  readonly replay: Replay;
  readonly match: Match;
  readonly again: () => void;
}

export function SoloResults({ replay, match, again }: ResultsProps): VNode {
  const services = useServices();
  const { library, router } = services;
  const { games, replays } = library.value;
  const recorded = games.findLast(({ id }) => id === replay.id);
  const game = recorded ?? soloResultOf(replay, true);
  const { text, best } = standingOf(replay, games);
  const title = resultTitle(match);
  const headline = formatResult(game);
  useAnnouncement(`${title}. ${headline}. ${text}.`);
  return (
    <Screen title={title} back={{ label: 'Main menu', act: () => router.reset() }}>
      <div class="summary">
        <p class="caption">
          {tableName(game, game.rulesName)}
          {!isTimed(game) && ` · ${describeProgress(replay)}`}
        </p>
        <p class={headline.length > 11 ? 'headline long' : 'headline'}>{headline}</p>
        {best && game.tally.lines > 0 && <Confetti />}
        <p class={best ? 'standing best' : 'standing'}>
          {text}
          {!game.verified && ' · unverified'}
        </p>
        <ResultFigures game={game} replay={replay} match={match} />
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
        <Item label="Main menu" onClick={() => router.reset()} />
      </div>
    </Screen>
  );
}
