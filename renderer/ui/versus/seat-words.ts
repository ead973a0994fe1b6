// What the cards of the lobby say about help, teams and CPUs.
import type { CpuLevel } from '../../../shared/bot/cpu-levels';
import { canAttack } from '../../../shared/bot/weights';
import { maxStartingRows } from '../../../shared/engine/garbage';
import { type Message, msg, t } from '../../../shared/messages/translate';
import type { Ruleset } from '../../../shared/rules/ruleset';
import type { HelpChoice } from '../../play/lobby-edits';

export const HELP_NAMES: Readonly<Record<HelpChoice, Message>> = {
  tough: msg('Tough'),
  none: msg('No help'),
  gentle: msg('Gentle'),
  hints: msg('Gentle with hints'),
};

export function describeHelp(help: HelpChoice, handicap: number, rules: Ruleset): string {
  if (help === 'none') return t('Gentle makes this well easier, and Tough makes it harder.');
  if (help === 'gentle') return t('Pieces stay slow, and only half of the garbage arrives.');
  if (help === 'hints') return t('Like Gentle, and it shows where each piece could go.');
  return t('Starts each round with {rows, plural, one {# row} other {# rows}} of garbage.', {
    rows: Math.min(handicap, maxStartingRows(rules.height)),
  });
}

export function describeCpu({ tucks, attacks, previews }: CpuLevel, rules: Ruleset): string {
  if (attacks && !canAttack(rules)) return t('Under these rules it plays to survive.');
  if (tucks) return t('Plans ahead, and goes for spins, quads and chains.');
  if (attacks) return t('Uses hold, and stacks for big clears.');
  return previews > 0
    ? t('Keeps a clean stack, but seldom attacks.')
    : t('Takes its time, and makes mistakes.');
}
