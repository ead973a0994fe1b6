import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import { byArrival } from '../../../shared/stored/score-entry';
import { rankedValue } from '../../../shared/stored/score-tables';
import type { SoloResult } from '../../../shared/stored/scores';
import { at } from '../../../shared/util';
import { formatDate, formatFigure } from '../format';
import { useServices } from '../services';

/** Every result in the order played, with better higher up, and a line for the best so far. `ranked` is best first. */
export function Chart({ ranked }: { readonly ranked: readonly SoloResult[] }): VNode {
  const { locale } = useServices();
  if (ranked.length < 2) return <p class="chart quiet">{t('Play twice to see your progress here.')}</p>;
  const [best, worst] = [at(ranked, 0), at(ranked, ranked.length - 1)];
  const span = rankedValue(worst) - rankedValue(best);
  const played = ranked.toSorted(byArrival);
  let dots = '';
  let line = '';
  let highest = Infinity;
  played.forEach((game, index) => {
    const x = ((100 * index) / (played.length - 1)).toFixed(2);
    const y = span === 0 ? 50 : (100 * (rankedValue(game) - rankedValue(best))) / span;
    dots += `M${x} ${y.toFixed(2)}h0`;
    if (y < highest) line += index === 0 ? `M0 ${y}` : `H${x}V${y}`;
    highest = Math.min(highest, y);
  });
  const count = ranked.length;
  const summary = t('{count, plural, one {# game} other {# games}}, from {worst} to {best}', {
    count,
    worst: formatFigure(worst),
    best: formatFigure(best),
  });
  return (
    <figure class={ranked.length > 200 ? 'chart dense' : 'chart'}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <path class="area" d={`${line}H100V100H0z`} />
        <path class="dots" d={dots} />
        <path class="line" d={`${line}H100`} />
      </svg>
      <span>{formatDate(at(played, 0).date, locale)}</span>
      <span>{t('{count, plural, one {# game} other {# games}}', { count })}</span>
      <span>{formatDate(at(played, played.length - 1).date, locale)}</span>
    </figure>
  );
}
