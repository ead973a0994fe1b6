import { endlessMode, type Mode } from '../engine/setup';
import { startsWithGravity } from '../engine/zen';
import { msg, t } from '../messages/translate';
import { type ModeOption, ZEN_ID } from './modes';
import type { RulesetOption } from './rulesets';

/** It has no score tables, so it is not among `SOLO_MODES`. */
export const zen: ModeOption = {
  id: ZEN_ID,
  name: msg('Zen'),
  blurb: msg('Play at your own speed, with no losing. Your well is there next time.'),
  goals: () => [0],
  defaultGoal: 0,
  goalName: () => t('Endless'),
  choosesLevel: false,
  traits: () => ({ goal: { kind: 'zen', gravity: true, earlierLines: 0 }, levels: 'fixed' }),
};

/** Speed 0 is none. From 1, the speeds are those of Marathon's start levels. */
export const topZenSpeed = ({ rules, lastStartLevel, levelStep }: RulesetOption): number =>
  (lastStartLevel - rules.firstLevel) / levelStep + 1;

export function zenMode(ruleset: RulesetOption, speed: number, earlierLines = 0): Mode {
  const { rules, levelStep } = ruleset;
  const steps = Math.max(0, Math.min(speed, topZenSpeed(ruleset)) - 1);
  return {
    ...endlessMode(rules, zen.id, zen.name),
    startLevel: rules.firstLevel + steps * levelStep,
    levels: 'fixed',
    goal: { kind: 'zen', gravity: speed > 0, earlierLines },
  };
}

export const zenSpeedName = ({ goal, startLevel }: Mode): string =>
  startsWithGravity(goal) ? t('Level {level}', { level: startLevel }) : t('No falling');
