import { marathon } from '../../shared/content/modes';
import { blast } from '../../shared/content/rulesets/blast';
import { cascade } from '../../shared/content/rulesets/cascade';
import { modern } from '../../shared/content/rulesets/modern';
import { cpuGame, soloSetup } from '../support/cpu-game';
import { expect, test } from '../support/electron';
import { FEATS } from '../support/feats';
import { loadProbe } from '../support/in-page';

test('a reward grows with its feat, and leaves the piece and the top of the stack untouched', async ({
  launch,
}) => {
  const probe = await loadProbe((await launch()).page, 'rewards');
  for (const reducedMotion of [false, true]) {
    const areas: Record<string, number> = {};
    for (const name of Object.keys(FEATS)) {
      const { anywhere, onCells } = await probe<Record<string, number>>('coveredBy', name, reducedMotion);
      expect([anywhere > 20, onCells], name).toEqual([true, 0]);
      areas[name] = anywhere;
    }
    const growing = [areas.single, areas.double, areas.quad, areas.allClear];
    expect(growing).toEqual(growing.toSorted((a, b) => a - b));
  }
  const width = await probe<number>('fittedWidth', 'A very long name for a feat', 60, 200);
  expect([width > 170, width <= 200]).toEqual([true, true]);
});

for (const rules of [modern, cascade, blast])
  test(`under ${rules.id}, the top CPU’s rewards flash at most three times a second, in a fast replay too`, async ({
    launch,
  }) => {
    const { setup, log } = cpuGame(soloSetup(rules, marathon, 1), {
      levels: [10],
      options: { nodes: 300 },
      enough: ({ seats: [{ tally }] }) => tally.pieces >= 70,
    });
    const probe = await loadProbe((await launch()).page, 'rewards');
    for (const [speed, reducedMotion] of [
      [1, false],
      [4, false],
      [4, true],
    ]) {
      const quarters = await probe<number[][]>('rewardFlashes', setup, log, speed, reducedMotion);
      if (!reducedMotion) expect(quarters.flat().length).toBeGreaterThan(1);
      for (const frames of quarters)
        for (const frame of frames)
          expect(
            frames.filter((other) => other >= frame && other < frame + 60).length,
            frames.join(),
          ).toBeLessThanOrEqual(3);
    }
  });
