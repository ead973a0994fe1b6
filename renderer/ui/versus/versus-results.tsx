import type { ComponentChildren, VNode } from 'preact';
import { winsNeeded } from '../../../shared/engine/goals';
import { fullTally, type Tally } from '../../../shared/engine/tally';
import { t } from '../../../shared/messages/translate';
import type { Ruleset } from '../../../shared/rules/ruleset';
import type { Replay } from '../../../shared/stored/replay';
import { hasResult } from '../../../shared/stored/score-updates';
import { headToHead } from '../../../shared/stored/versus-results';
import { NOT_RECORDED } from '../game/standing';
import { watchStored } from '../replays/open-replay';
import { FinesseCount } from '../review/finesse-count';
import { ReviewItem } from '../review/review-item';
import { useAnnouncement } from '../route-context';
import { useServices } from '../services';
import { Confetti } from '../widgets/confetti';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

const figuresFor = ({ bombs, gravity }: Ruleset): (readonly [string, keyof Tally])[] => [
  [t('Garbage sent'), 'attack'],
  [t('Lines'), 'lines'],
  ...(bombs ? [] : [[t('Quads'), 'quads'] as const]),
  gravity === 'naive' ? [t('Best combo'), 'longestCombo'] : [t('Longest chain'), 'longestChain'],
];

interface Props {
  readonly replay: Replay;
  readonly again: () => void;
}

export function VersusResults({ replay, again }: Props): VNode {
  const { id, players, outcome, setup } = replay;
  const services = useServices();
  const { library, router } = services;
  const wins = outcome.seats.map((seat) => seat.wins);
  const winner = players[wins.indexOf(winsNeeded(setup.mode.goal))];
  const played = hasResult(replay);
  const title = winner ? t('{name} wins', { name: winner.name }) : t('Match ended');
  useAnnouncement(`${title} · ${wins.join('–')}`);
  const row = (label: string, values: readonly ComponentChildren[], name = ''): VNode => (
    <tr key={label} class={name}>
      <th scope="row">{label}</th>
      {values.map((value, seat) => (
        <td key={seat}>{value}</td>
      ))}
    </tr>
  );
  return (
    <Screen title={title} back={{ label: t('Main menu'), act: () => router.reset() }}>
      {winner?.cpu === 0 && <Confetti />}
      {!played && <p class="explanation unrecorded">{t(NOT_RECORDED)}</p>}
      <table class="summary duel">
        <thead>
          <tr>
            <td />
            {players.map(({ name }, seat) => (
              <th key={seat} scope="col">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(t('Rounds'), wins, 'rounds')}
          {figuresFor(setup.rules).map(([label, key]) =>
            row(
              label,
              outcome.seats.map(({ tally }) => fullTally(tally)[key]),
            ),
          )}
          {row(
            t('Finesse faults'),
            players.map(({ cpu }, seat) => (cpu > 0 ? '–' : <FinesseCount replay={replay} seat={seat} />)),
          )}
          {row(
            t('Matches won so far'),
            headToHead(
              library.value.duels,
              players.map(({ profile }) => profile),
            ),
            'tally',
          )}
        </tbody>
      </table>
      <div class="menu">
        <Item label={t('Rematch')} onClick={again} />
        {players.map(
          ({ cpu }, seat) => played && cpu === 0 && <ReviewItem key={seat} replay={replay} seat={seat} />,
        )}
        {library.value.replays.includes(id) && (
          <Item label={t('Watch replay')} onClick={() => void watchStored(services, id)} />
        )}
        <Item label={t('Main menu')} onClick={() => router.reset()} />
      </div>
    </Screen>
  );
}
