import type { VNode } from 'preact';
import { type Medal, medalRank, medalTargets } from '../../../shared/stored/medals';
import type { Table } from '../../../shared/stored/score-tables';
import { formatThreshold } from '../medal-words';
import { MedalIcon } from '../widgets/medal-icon';

/** A table's medals and what each takes. Those that the player has yet to win are faint. */
export function MedalLadder({ table, held }: { readonly table: Table; readonly held: Medal | null }): VNode {
  return (
    <ul class="medal-ladder">
      {medalTargets(table).map((target) => (
        <li key={target.medal} data-won={medalRank(target.medal) <= medalRank(held)}>
          <MedalIcon medal={target.medal} />
          {formatThreshold(table, target)}
        </li>
      ))}
    </ul>
  );
}
