import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import { ranking } from '../../../shared/stored/score-tables';
import { hasResult, soloResultOf } from '../../../shared/stored/score-updates';
import { formatResult, tableName } from '../format';
import { nameScore } from '../records/edit-record';
import { watchStored } from '../replays/open-replay';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { AllFigures } from './result-figures';

/** All of a solo game's figures, and what can be done with its record. */
export function SoloDetails({ replay, match }: ScreenProps['result-details']): VNode {
  const services = useServices();
  const { library, router } = services;
  const { games, replays } = library.value;
  const recorded = games.findLast(({ id }) => id === replay.id);
  const game = recorded ?? soloResultOf(replay, true);
  const ranked = ranking(games, game);
  const place = ranked.indexOf(game) + 1;
  return (
    <Screen title={t('Details')}>
      <div class="summary">
        <p class="caption">
          <bdi>{tableName(game, game.rulesName)}</bdi>
        </p>
        <p class="result">
          <b>{formatResult(game)}</b>
          {place > 0 && (
            <span>{t('Number {place, number} of {count, number}', { place, count: ranked.length })}</span>
          )}
        </p>
        <AllFigures game={game} replay={replay} match={match} />
      </div>
      <div class="actions">
        {replays.includes(game.id) && (
          <Item label={t('Watch replay')} onClick={() => void watchStored(services, game.id)} />
        )}
        {game.day && (
          <Item label={t('Calendar')} onClick={() => router.open({ screen: 'calendar', marked: game })} />
        )}
        {hasResult(replay) && !game.day && (
          <Item label={t('Records')} onClick={() => router.open({ screen: 'records', marked: game })} />
        )}
        {recorded && (
          <Item
            label={t('Played by')}
            note={<bdi>{game.name}</bdi>}
            onClick={() => nameScore(services, game)}
          />
        )}
        <Item label={t('Back')} onClick={() => router.close()} />
      </div>
    </Screen>
  );
}
