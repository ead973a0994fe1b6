import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';

/** In a 12 by 12 box. */
export const STAR_PATH = 'M6 .5l1.6 3.6 3.9.4-2.9 2.6.8 3.9L6 9l-3.4 2 .8-3.9L.5 4.5l3.9-.4z';

/** Solid once it is won, and an outline until then. It is 1em square. */
export const Star = ({ won }: { readonly won: boolean }): VNode => (
  <svg class="stage-star" viewBox="0 0 12 12" data-won={won} aria-hidden>
    <path d={STAR_PATH} />
  </svg>
);

export const describeCount = (stars: readonly boolean[]): string =>
  t('{count, plural, =0 {No stars} one {# star} other {# stars}}', { count: stars.filter(Boolean).length });

export const StarRow = ({ stars }: { readonly stars: readonly boolean[] }): VNode => (
  <span class="star-row" role="img" aria-label={describeCount(stars)}>
    {stars.map((won, index) => (
      <Star key={index} won={won} />
    ))}
  </span>
);
