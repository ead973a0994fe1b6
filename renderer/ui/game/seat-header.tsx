import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import { range } from '../../../shared/util';

interface Props {
  readonly name: string;
  readonly wins: number;
  readonly rounds: number;
}

/** The player's name, with a pip for each round needed to win the match. */
export function SeatHeader({ name, wins, rounds }: Props): VNode {
  return (
    <h2 class="seat-head">
      <bdi>{name}</bdi>
      <span
        class="pips"
        role="img"
        aria-label={t('{wins} of {rounds, plural, one {# round} other {# rounds}} won', { wins, rounds })}
      >
        {range(1, rounds).map((round) => (
          <i key={round} class={round <= wins ? 'won' : ''} />
        ))}
      </span>
    </h2>
  );
}
