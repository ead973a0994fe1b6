import { describe, expect, test } from 'vitest';
import { inputsOf } from '../../build/scenario/play';
import { practiceMode } from '../../shared/content/practice-mode';
import { basic } from '../../shared/content/rulesets/basic';
import { classic } from '../../shared/content/rulesets/classic';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { modern } from '../../shared/content/rulesets/modern';
import type { Setup } from '../../shared/engine/setup';
import { MINUTE } from '../../shared/time';
import { fresh, held, playScript, setupFor, timesOf } from '../support/engine';

const NO_LOCK_DELAY = [classic, basic, customRules('Custom', { ...DEFAULT_OPTIONS, lockDelay: 0 })];

describe.each(NO_LOCK_DELAY)('$name, which has no lock delay', (rules) => {
  function pressDown(gravity: boolean, until?: number) {
    const inputs = [{ time: 0, seat: 0, gravity }, ...inputsOf(held('soft', 0, until))];
    return playScript({
      setup: setupFor(rules, { mode: practiceMode(rules) }),
      position: fresh('O'),
      inputs,
      until: MINUTE,
    });
  }
  const landing = (gravity: boolean) => {
    const played = pressDown(gravity);
    const [locked] = timesOf(played, 'lock');
    const landed = Math.max(...timesOf(played, 'softDrop').filter((time) => time < locked));
    return { landed, wait: locked - landed };
  };

  test('with gravity, a held soft drop locks at its next pull', () => {
    expect(landing(true).wait).toBeLessThanOrEqual(35);
  });

  test('without gravity it leaves 400 ms to let go, and the piece then stays', () => {
    const { landed, wait } = landing(false);
    expect(wait).toBeGreaterThanOrEqual(400);
    expect(wait).toBeLessThan(435);
    expect(timesOf(pressDown(false, Math.round(landed) + 300), 'lock')).toEqual([]);
  });
});

test('outside Practice, a log cannot turn gravity off', () => {
  const inputs = [{ time: 0, seat: 0, gravity: false }];
  const locks = (setup: Setup) =>
    playScript({ setup, position: fresh('O'), inputs, until: MINUTE }).seat.tally.pieces;
  expect(locks(setupFor(modern, { mode: practiceMode(modern) }))).toBe(0);
  expect(locks(setupFor(modern))).toBe(3);
});
