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

/** Each medal has an edge of its own and one more cell than the last, so that colour is not needed to tell them apart. */
const SHAPES: Readonly<Record<Medal, { readonly edge: string; readonly cells: string }>> = {
  bronze: { edge: ROUND, cells: 'M-9-9h18v18h-18z' },
  silver: { edge: outline(8, [47]), cells: 'M-17-7h34v14h-34z' },
  gold: { edge: outline(32, [47, 41]), cells: 'M-16-16h13v16h16v13h-29z' },
  platinum: { edge: outline(16, [48, 35]), cells: 'M-5-14h10v13h13v10h-36v-10h13z' },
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
      <polygon class="edge" points={medal ? SHAPES[medal].edge : ROUND} />
      {medal && <circle class="face" r="31" />}
      {medal && <path class="cells" d={SHAPES[medal].cells} />}
    </svg>
  );
}
