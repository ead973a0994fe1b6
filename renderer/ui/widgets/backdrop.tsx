import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Scene } from '../../../shared/content/scenes';
import { firstFrame } from '../../first-frame';
import { useServices } from '../services';
import { type Framing, SceneImage } from './scene-image';

/** What stands in front of the scene. Unless it is a menu, its text must be on a panel or in the high sky. */
export type Foreground = 'match' | 'title' | 'menu';

/** Between a menu and the picture beside it. */
const MENU_GAP_X = 13;

const FRAMINGS: Readonly<Record<Foreground, Framing>> = {
  match: { dim: false },
  title: { dim: false, discX: MENU_GAP_X },
  menu: { dim: true, discX: MENU_GAP_X },
};

/** The scene behind every screen. A new one fades in over the last, and any later change waits for that to end. */
export function Backdrop({ behind }: { readonly behind: Foreground }): VNode {
  const wanted = useServices().scene.value;
  // The first frame has the plain ground, so that the menu does not wait for a picture.
  const [started, setStarted] = useState(false);
  useEffect(() => void firstFrame.then(() => setStarted(true)), []);
  const [shown, setShown] = useState<readonly (Scene | null)[]>([null]);
  useLayoutEffect(() => {
    if (started && shown.length === 1 && shown[0] !== wanted) setShown([...shown, wanted]);
  });
  return (
    <div class="backdrop" data-dim={FRAMINGS[behind].dim}>
      {shown.map((scene, index) => (
        <div
          key={scene?.id ?? 'plain'}
          class={index > 0 ? 'arriving' : ''}
          data-scene={scene?.id ?? 'plain'}
          onAnimationEnd={() => setShown([scene])}
        >
          {scene && <SceneImage scene={scene} {...FRAMINGS[behind]} />}
        </div>
      ))}
    </div>
  );
}
