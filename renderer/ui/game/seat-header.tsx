import type { VNode } from 'preact';
import { winsNeeded } from '../../../shared/engine/goals';
import { t } from '../../../shared/messages/translate';
import { cpuLabel } from '../../../shared/stored/player-name';
import { at, range } from '../../../shared/util';
import { Face } from '../widgets/face';
import type { SeatProps } from './seat-players';
import { hasTeamMates, TeamTag } from './team-tag';

/** A pip for each round needed to win the match. */
const Pips = ({ wins, rounds }: { readonly wins: number; readonly rounds: number }): VNode => (
  <span
    class="pips"
    role="img"
    aria-label={t('{wins} of {rounds, plural, one {# round} other {# rounds}} won', { wins, rounds })}
  >
    {range(1, rounds).map((round) => (
      <i key={round} class={round <= wins ? 'won' : ''} />
    ))}
  </span>
);

/** The player's face, name, team and rounds won. Under the name is their CPU level and help, or else their attack a minute. */
export function SeatHeader({ view, players, seat }: SeatProps): VNode {
  const match = view.standings.value;
  const own = at(match.seats, seat);
  const { name, cpu, avatar, you } = at(players, seat);
  const help = { tough: t('Tough'), none: '', gentle: t('Gentle') }[own.help];
  const inTeam = hasTeamMates(match, own);
  return (
    <h2 class="seat-head" data-team={inTeam ? own.team % 4 : undefined}>
      <Face avatar={avatar} />
      <bdi>{name}</bdi>
      {inTeam && <TeamTag team={own.team} />}
      <span class="about">
        {you && (
          <b key="you" class="you">
            {t('You')}
          </b>
        )}
        {cpu > 0 && <span key="cpu">{cpuLabel(cpu)}</span>}
        {help && (
          <span key="help" class="help">
            {help}
          </span>
        )}
        <span key="rate" hidden={cpu > 0 || help !== ''} data-stat="attackRate" />
      </span>
      <Pips wins={at(match.wins, seat)} rounds={winsNeeded(match.setup.mode.goal)} />
    </h2>
  );
}
