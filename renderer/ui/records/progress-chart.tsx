import type { VNode } from 'preact';
import { byArrival } from '../../../shared/stored/score-entry';
import { rankedValue } from '../../../shared/stored/score-tables';
import type { SoloResult } from '../../../shared/stored/scores';
import { at } from '../../../shared/util';
import { formatDate, formatFigure, formatNumber } from '../format';
import { useServices } from '../services';

/** Every result in the order played, with better higher up, and a line for the best so far. `ranked` is best first. */
export function Chart({ ranked }: { readonly ranked: readonly SoloResult[] }): VNode {
  const { locale } = useServices();
  if (ranked.length < 2)
    return <p class="chart quiet">Your progress is charted here from the second result on.</p>;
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
  const summary = `${formatNumber(ranked.length)} results, from ${formatFigure(worst)} to ${formatFigure(best)}`;
  return (
    <figure class={ranked.length > 200 ? 'chart dense' : 'chart'}>
      <span>Best {formatFigure(best)}</span>
      <span>{formatNumber(ranked.length)} results</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <path class="dots" d={dots} />
        <path class="line" d={`${line}H100`} />
      </svg>
      <span>{formatDate(at(played, 0).date, locale)}</span>
      <span>{formatDate(at(played, played.length - 1).date, locale)}</span>
    </figure>
  );
}
