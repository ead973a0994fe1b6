import type { VNode } from 'preact';
import type { Tally } from '../../../shared/engine/tally';
import { t } from '../../../shared/messages/translate';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { hasResult } from '../../../shared/stored/score-updates';
import { podiumTeams } from '../../play/podium';
import { formatNumber } from '../format';
import { watchStored } from '../replays/open-replay';
import { FinesseCount } from '../review/finesse-count';
import { ReviewItem } from '../review/review-item';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Face } from '../widgets/face';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

const figuresFor = ({ bombs, gravity }: Ruleset): (readonly [string, keyof Tally])[] => [
  [t('Garbage sent'), 'attack'],
  [t('Lines'), 'lines'],
  ...(bombs ? [] : [[t('Quads'), 'quads'] as const]),
  gravity === 'naive' ? [t('Best combo'), 'longestCombo'] : [t('Longest chain'), 'longestChain'],
];

/** The figures that the podium leaves out, with Review for each person and the replay. */
export function VersusDetails({ replay, match }: ScreenProps['result-details']): VNode {
  const services = useServices();
  const { library, router } = services;
  const { id, players, setup } = replay;
  const figures = figuresFor(setup.rules);
  const headings = [t('Rounds'), ...figures.map(([label]) => label), t('Finesse faults')];
  return (
    <Screen title={t('Details')}>
      <table class="match-figures">
        <thead>
          <tr>
            <td />
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {podiumTeams(match, players).map(({ wins, seats }, team) => (
          <tbody key={team}>
            {seats.map(({ index, avatar, name, cpu, tally }) => (
              <tr key={index}>
                <th scope="row">
                  <Face avatar={avatar} />
                  <bdi>{name}</bdi>
                </th>
                <td>{wins}</td>
                {figures.map(([, key]) => (
                  <td key={key}>{formatNumber(tally[key])}</td>
                ))}
                <td>{cpu > 0 ? '–' : <FinesseCount replay={replay} seat={index} />}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <div class="actions">
        {library.value.replays.includes(id) && (
          <Item label={t('Watch replay')} onClick={() => void watchStored(services, id)} />
        )}
        {hasResult(replay) &&
          players.map(({ cpu }, seat) => cpu === 0 && <ReviewItem key={seat} replay={replay} seat={seat} />)}
        <Item label={t('Back')} onClick={() => router.close()} />
      </div>
    </Screen>
  );
}
