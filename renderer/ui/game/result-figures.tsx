// The smaller figures on a solo game's results. Those that its rules cannot produce are left out.
import type { VNode } from 'preact';
import type { Match } from '../../../shared/engine/state';
import { SECTION, sectionEnd } from '../../../shared/rules/levels';
import type { Replay } from '../../../shared/stored/replay';
import { isRanked, isTimed, rankingOf } from '../../../shared/stored/score-tables';
import type { SoloResult } from '../../../shared/stored/scores';
import { MS } from '../../../shared/time';
import { at } from '../../../shared/util';
import { formatFraction, formatNumber, formatRate, formatSeconds } from '../format';
import { FinesseCount } from '../review/finesse-count';
import { type Figure, Figures } from '../widgets/stat-list';

interface Props {
  readonly game: SoloResult;
  readonly replay: Replay;
  readonly match: Match;
}

/** How long each hundred levels took. */
function sectionFigures({ setup: { rules, mode }, seats }: Match): Figure[] {
  const { progression } = rules;
  if (progression.kind !== 'pieces' || mode.goal.kind !== 'level') return [];
  return at(seats, 0).sectionTimes.map((time, index, times) => {
    const end = sectionEnd(progression.last, mode.startLevel + index * SECTION);
    const ms = Math.floor((time - (times[index - 1] ?? 0)) / MS);
    return [`To ${end}`, formatSeconds(ms) + formatFraction(ms, 2)];
  });
}

export function ResultFigures({ game, replay, match }: Props): VNode {
  const { tally } = game;
  const { rules, mode } = match.setup;
  const sections = sectionFigures(match);
  const timeLeads = isTimed(game) && isRanked(game);
  const sizes: Figure[] = [
    ['Singles', tally.singles],
    ['Doubles', tally.doubles],
    ['Triples', tally.triples],
    ['Quads', tally.quads],
  ];
  const figures: (Figure | false)[] = [
    (timeLeads || rankingOf(game) === 'grade') && ['Score', formatNumber(tally.score)],
    !timeLeads && ['Time', formatSeconds(game.time)],
    mode.goal.kind === 'stages' && ['Stages cleared', tally.stages],
    ['Lines', formatNumber(tally.lines)],
    ['Pieces a second', formatRate(game)],
    ['Finesse faults', <FinesseCount replay={replay} seat={0} />],
    ...(rules.bombs ? [] : sizes.slice(sections.length > 0 ? -1 : 0)),
    rules.shapes.some(({ spins, immobileSpins }) => spins || immobileSpins) && ['Spins', tally.spins],
    mode.goal.kind !== 'stages' && ['All clears', tally.allClears],
    rules.streaks !== 'none' && ['Best combo', tally.longestCombo],
    rules.gravity !== 'naive' && ['Longest chain', tally.longestChain],
  ];
  return (
    <>
      <Figures figures={figures.filter((figure) => figure !== false)} />
      {sections.length > 0 && (
        <div class="sections">
          <Figures figures={sections} />
        </div>
      )}
    </>
  );
}
