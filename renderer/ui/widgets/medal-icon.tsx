import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import type { Medal } from '../../../shared/stored/medals';
import { range } from '../../../shared/util';
import { medalName } from '../medal-words';

/** The points of a polygon about the origin, whose corners take these radii in turn. */
const outline = (corners: number, radii: readonly number[]): string =>
  range(0, corners - 1)
    .map((corner) => {
      const angle = (2 * Math.PI * corner) / corners;
      const radius = radii[corner % radii.length] ?? 0;
      return [Math.sin(angle), -Math.cos(angle)].map((unit) => (unit * radius).toFixed(1)).join();
    })
    .join(' ');

const ROUND = outline(60, [45]);

/** Each medal has an edge of its own, so that colour is not needed to tell them apart. */
const EDGES: Readonly<Record<Medal, string>> = {
  bronze: ROUND,
  silver: outline(6, [50]),
  gold: outline(48, [47, 46, 40, 46]),
  platinum: outline(16, [51, 35]),
};

/** A coin, 1 em across. With no medal, it is the empty place for one. */
export function MedalIcon({ medal }: { readonly medal: Medal | null }): VNode {
  return (
    <svg
      class="medal"
      data-medal={medal ?? 'none'}
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={medal ? medalName(medal) : t('No medal yet')}
    >
      <polygon class="edge" points={medal ? EDGES[medal] : ROUND} />
      {medal && <circle class="face" r="31" />}
      {medal && <path class="cells" d="M-5-14h10v13h13v10h-36v-10h13z" />}
    </svg>
  );
}
