import { describe, expect, test } from 'vitest';
import { withoutGravity } from '../../shared/content/practice';
import { basic } from '../../shared/content/rulesets/basic';
import { classic } from '../../shared/content/rulesets/classic';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { fresh, held, play, setupFor, timesOf } from '../support/engine';

const NO_LOCK_DELAY = [classic, basic, customRules('Custom', { ...DEFAULT_OPTIONS, lockDelay: 0 })];

describe.each(NO_LOCK_DELAY)('$name, which has no lock delay', (rules) => {
  const pressDown = (chosen: typeof rules, until?: number) =>
    play(setupFor(chosen), fresh('O'), held('soft', 0, until), 60_000);
  const landing = (chosen: typeof rules) => {
    const played = pressDown(chosen);
    const [locked] = timesOf(played, 'lock');
    const landed = Math.max(...timesOf(played, 'softDrop').filter((time) => time < locked));
    return { landed, wait: locked - landed };
  };

  test('with gravity, a held soft drop locks at its next pull', () => {
    expect(landing(rules).wait).toBeLessThanOrEqual(35);
  });

  test('without gravity it leaves 400 ms to let go, and the piece then stays', () => {
    const weightless = withoutGravity(rules);
    const { landed, wait } = landing(weightless);
    expect(wait).toBeGreaterThanOrEqual(400);
    expect(wait).toBeLessThan(435);
    expect(timesOf(pressDown(weightless, Math.round(landed) + 300), 'lock')).toEqual([]);
  });
});
