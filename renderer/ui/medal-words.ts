import { findRuleset } from '../../shared/content/rulesets';
import { type Message, msg, t } from '../../shared/messages/translate';
import { gradeName } from '../../shared/rules/grades';
import type { Medal, MedalTarget } from '../../shared/stored/medals';
import { isTimed, rankingOf, type Table } from '../../shared/stored/score-tables';
import { formatNumber, formatSeconds } from './format';

const WORDS: Readonly<Record<Medal, { readonly name: Message; readonly target: Message }>> = {
  bronze: { name: msg('Bronze medal'), target: msg('Bronze at {figure}') },
  silver: { name: msg('Silver medal'), target: msg('Silver at {figure}') },
  gold: { name: msg('Gold medal'), target: msg('Gold at {figure}') },
  platinum: { name: msg('Platinum medal'), target: msg('Platinum at {figure}') },
};

export const medalName = (medal: Medal): string => t(WORDS[medal].name);

/** As `250,000`, `1:30` or `Grade S1`. */
export function formatThreshold(table: Table, { threshold }: MedalTarget): string {
  if (threshold === Infinity) return t('Any finish');
  const grades = rankingOf(table) === 'grade' && findRuleset(table.rules)?.rules.grades;
  if (grades) return t('Grade {grade}', { grade: gradeName(grades, threshold) });
  return (isTimed(table) ? formatSeconds : formatNumber)(threshold);
}

/** As `Platinum at 250,000`. */
export const describeTarget = (table: Table, target: MedalTarget): string =>
  target.threshold === Infinity
    ? t('Finish to win bronze')
    : t(WORDS[target.medal].target, { figure: formatThreshold(table, target) });
