import axe from 'axe-core';
import { expect, test } from '../support/electron';
import { layoutFaults } from '../support/layout';
import { liveIn } from '../support/lived-in';
import { seeEverything } from '../support/sights';

for (const display of [{}, { scale: 120, skin: 'flat' }]) {
  test(`at 800×600 with ${JSON.stringify(display)}, no screen clips, overlaps or fails axe-core`, async ({
    launch,
    dataDir,
  }) => {
    test.setTimeout(240_000);
    liveIn(dataDir, { awkward: true, settings: { display } });
    const game = await launch({ pads: [{}, {}] });
    await game.resize(800, 600);
    await game.page.evaluate(axe.source);
    const faults: string[] = [];
    await seeEverything(game, async (sight) => {
      const { violations } = await game.page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
      const broken = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
      faults.push(...[...broken, ...(await layoutFaults(game.page))].map((fault) => `${sight}: ${fault}`));
    });
    expect(faults).toEqual([]);
  });
}
