import { expect, test, vi } from 'vitest';
import { drawWell, wellSources } from '../../renderer/view/well';
import { spriteOf } from '../../renderer/view/skins';
import { arcade } from '../../shared/content/rulesets/arcade';
import { advance } from '../../shared/engine/match';
import { range } from '../../shared/util';
import { BUTTON } from '../../shared/engine/inputs';
import { fresh, matchAt, setupFor } from '../support/engine';

vi.hoisted(() =>
  vi.stubGlobal(
    'Path2D',
    class {
      rect() {}
    },
  ),
);
vi.mock(import('../../renderer/view/skins'), async (original) => ({
  ...(await original()),
  spriteOf: vi.fn(),
}));

const FRAME = 16_667;
const OPTIONS = { skin: 'slab', patterns: false, chainPreview: true };

/** The opacity of each cell that is drawn in this variant. */
function cellsDrawn(match, wanted: string) {
  const context = new Proxy({ globalAlpha: 1 }, { get: (values, name) => values[name] ?? (() => {}) });
  const opacities = [];
  vi.mocked(spriteOf).mockImplementation((_style, _size, _colour, _joints, variant) => {
    if (variant === wanted) opacities.push(context.globalAlpha);
  });
  drawWell({ width: 240, height: 480, getContext: () => context }, match, match.seats[0], OPTIONS);
  return opacities;
}

const arcadeAt = (level: number, board: string[] = []) =>
  matchAt(setupFor(arcade, { level }), { ...fresh('OT'), board });

test('Arcade’s ghost is drawn at level 99, and not at 100', () => {
  expect([99, 100].map((level) => cellsDrawn(arcadeAt(level), 'ghost').length)).toEqual([4, 0]);
});

test('under Arcade a resting piece darkens every 6 frames, and the well is redrawn just then', () => {
  const match = arcadeAt(500);
  const frames = range(0, 29).map((frame) => {
    advance(match, [], frame * FRAME + 1);
    return {
      shade: cellsDrawn(match, 'shade')[0] ?? 0,
      sources: wellSources(match, match.seats[0], OPTIONS),
    };
  });
  const where = (differ) => range(1, 29).filter((frame) => differ(frames[frame - 1], frames[frame]));
  expect(where((a, b) => b.shade > a.shade)).toEqual([6, 12, 18, 24]);
  expect(where((a, b) => a.sources.some((source, index) => source !== b.sources[index]))).toEqual([
    6, 12, 18, 24,
  ]);
});

test.each([
  ['along the ledge leaves it dark', BUTTON.left, 4],
  ['off the ledge brightens it', BUTTON.right, 0],
])('under Arcade, shifting a darkened piece %s', (_, held, cells) => {
  const match = arcadeAt(500, ['#####.....']);
  advance(match, [{ time: 20 * FRAME, seat: 0, held }], 22 * FRAME);
  expect(cellsDrawn(match, 'shade')).toHaveLength(cells);
});

test('a seat that is behind the match’s time is drawn as it stands, and not again', () => {
  const match = arcadeAt(500);
  advance(match, [], 10 * FRAME);
  const cleared = matchAt(setupFor(arcade), { ...fresh('OT'), board: ['####..####'] });
  for (let time = 0; !cleared.seats[0].chain; time += FRAME)
    advance(cleared, [{ time, seat: 0, held: BUTTON.soft }], time + FRAME);
  for (const behind of [match, cleared]) {
    const sourcesAt = (time: number) => wellSources({ ...behind, time }, behind.seats[0], OPTIONS);
    expect(sourcesAt(behind.time + 600 * FRAME)).toEqual(sourcesAt(behind.time + 900 * FRAME));
  }
});
