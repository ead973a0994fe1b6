import type { VNode } from 'preact';
import { tParts } from '../../../shared/messages/translate';
import { bestMedal, nextTarget } from '../../../shared/stored/medals';
import { playerLabels } from '../../../shared/stored/score-players';
import { bestsIn, type Table } from '../../../shared/stored/score-tables';
import { formatFigure } from '../format';
import { describeTarget } from '../medal-words';
import { useServices } from '../services';
import { MedalIcon } from '../widgets/medal-icon';

/** What there is to beat: the next medal, and someone else's record. */
export function Targets({ table }: { readonly table: Table }): VNode {
  const { settings, library } = useServices();
  const { games } = library.value;
  const { own, house } = bestsIn(games, table, settings.profile.id);
  const target = nextTarget(table, bestMedal(games, table, settings.profile.id));
  return (
    <p class="targets">
      {target && (
        <span class="next-target">
          <MedalIcon medal={target.medal} /> {describeTarget(table, target)}
        </span>
      )}
      {house && house !== own && (
        <span class="house-record">
          {tParts('{name} holds the record, with {result}.', {
            name: <bdi>{playerLabels(library.value, settings.value.profiles).get(house.profile)}</bdi>,
            result: formatFigure(house),
          })}
        </span>
      )}
    </p>
  );
}
