// The line of text that a player sends to friends about a Daily.
import { t } from '../../../shared/messages/translate';
import { dailyResults, type DayResult } from '../../../shared/stored/daily-results';
import { medalOf } from '../../../shared/stored/medals';
import type { Stores } from '../../state/stores';
import { formatResult, tableName } from '../format';
import { medalName } from '../medal-words';

export const describeTries = ({ tries }: DayResult): string =>
  t('{tries, plural, one {# try} other {# tries}}', { tries });

/** As `Tumblewell Daily 2026-12-26 · Sprint · 40 lines · Modern · 1:23.456 · Gold medal · 2 tries`. */
export function shareLine(result: DayResult): string {
  const { best } = result;
  const medal = medalOf(best);
  const game = t('Tumblewell {game}', { game: tableName(best, best.rulesName) });
  return [game, formatResult(best), ...(medal ? [medalName(medal)] : []), describeTries(result)].join(' · ');
}

/** Copies the line for a player's best of a day, and shows it. */
export async function copyDailyResult(
  { library, bridge, notices }: Stores,
  profile: string,
  day: string,
): Promise<void> {
  const result = dailyResults(library.value.games, profile).get(day);
  if (!result) return;
  const line = shareLine(result);
  await bridge.call('writeClipboard', line);
  notices.toast('daily', t('Copied: {line}', { line }));
}
