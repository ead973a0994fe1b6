import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { Scene } from '../../../shared/content/scenes';
import { at } from '../../../shared/util';
import { REACH, SCENE_HEIGHT, type Shape } from '../../view/scenery/blocks';
import { dimmed } from '../../view/scenery/brightness';
import { GLOW_OPACITIES, GLOW_REACH, scenePicture, SKY_STOPS } from '../../view/scenery/scene-picture';

export interface Framing {
  readonly dim: boolean;
  /** Moves the view so that the sun or moon stands here. */
  readonly discX?: number;
}

interface Props extends Framing {
  readonly scene: Scene;
}

/** Enough for a 32:9 window. A wider one loses the foot of the scene. */
const VIEW_WIDTH = 360;

const outlineOf = ({ blocks }: Shape): string =>
  blocks
    .map(
      ([x, y, width, height]) =>
        `M${x.toFixed(3)} ${y.toFixed(3)}H${(x + width).toFixed(3)}V${(y + height).toFixed(3)}H${x.toFixed(3)}z`,
    )
    .join('');

function discOutline({ x, y, radius, crescent }: Scene['disc']): string {
  const inner = crescent ? `${0.45 * radius} ${radius} 0 0 0` : `${radius} ${radius} 0 0 1`;
  return `M${x} ${y - radius}A${radius} ${radius} 0 0 1 ${x} ${y + radius}A${inner} ${x} ${y - radius}z`;
}

/** SVG is sharp at any size, and is painted with the page, so unlike a canvas it takes no bitmap or layer of its own. */
export function SceneImage({ scene, dim, discX = scene.disc.x }: Props): VNode {
  const id = useId();
  const { behind, inFront } = useMemo(() => {
    const picture = scenePicture(scene);
    const outlined = (shape: Shape): Shape & { outline: string } => ({
      ...shape,
      blocks: [],
      outline: outlineOf(shape),
    });
    return { behind: picture.behind.map(outlined), inFront: picture.inFront.map(outlined) };
  }, [scene]);
  const tone = (colour: string): string => (dim ? dimmed(colour, scene.sky[1]) : colour);
  const paths = (shapes: typeof behind): VNode[] =>
    shapes.map(({ colour, opacity, outline }, index) => (
      <path key={index} d={outline} fill={tone(colour)} fill-opacity={opacity} shape-rendering="crispEdges" />
    ));
  const { sky, disc } = scene;
  return (
    <svg
      viewBox={`${disc.x - discX - VIEW_WIDTH / 2} 0 ${VIEW_WIDTH} ${SCENE_HEIGHT}`}
      preserveAspectRatio="xMidYMin slice"
      aria-hidden
    >
      <linearGradient id={`${id}-sky`} x2="0" y2="1">
        {sky.map((colour, index) => (
          <stop key={index} offset={at(SKY_STOPS, index) / SCENE_HEIGHT} stop-color={tone(colour)} />
        ))}
      </linearGradient>
      <radialGradient id={`${id}-glow`}>
        {GLOW_OPACITIES.map((opacity, index) => (
          <stop
            key={index}
            offset={index / (GLOW_OPACITIES.length - 1)}
            stop-color={tone(disc.glow)}
            stop-opacity={opacity}
          />
        ))}
      </radialGradient>
      <rect x={-REACH} width={2 * REACH} height={SCENE_HEIGHT} fill={`url(#${id}-sky)`} />
      <circle cx={disc.x} cy={disc.y} r={GLOW_REACH * disc.radius} fill={`url(#${id}-glow)`} />
      {paths(behind)}
      <path d={discOutline(disc)} fill={tone(disc.colour)} />
      {paths(inFront)}
    </svg>
  );
}
