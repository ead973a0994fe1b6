// The skin and the scene, each chosen from pictures.
import type { VNode } from 'preact';
import { SCENES } from '../../../shared/content/scenes';
import { type Message, msg, t } from '../../../shared/messages/translate';
import { type Display, SKINS } from '../../../shared/stored/display-settings';
import { drawBlocks } from '../../view/block-picture';
import { Canvas } from '../widgets/canvas';
import { MenuGroup } from '../widgets/menu-group';
import { PictureCard } from '../widgets/picture-card';
import { SceneImage } from '../widgets/scene-image';

interface Props {
  readonly display: Display;
  readonly change: (part: Partial<Display>) => void;
}

const SKIN_WORDS: Readonly<Record<Display['skin'], readonly [name: Message, help: Message]>> = {
  slab: [msg('Slabs'), msg('Smooth, solid pieces.')],
  glow: [msg('Glow'), msg('Pieces drawn in light.')],
  flat: [msg('High contrast'), msg('Flat colours on black, with no scenery.')],
};

const SAMPLE = ['.T..SS.OO', 'TTTSS..OO'];
/** The scenes that share the picture of the choice that changes. */
const SLICES = SCENES.filter((_, index) => index % 2 === 0);
const DISC_X = 30;

export function SkinCards({ display, change }: Props): VNode {
  return (
    <MenuGroup title={t('Skin')} columns={SKINS.length}>
      {SKINS.map((skin) => (
        <PictureCard
          key={skin}
          label={t(SKIN_WORDS[skin][0])}
          help={t(SKIN_WORDS[skin][1])}
          chosen={skin === display.skin}
          onClick={() => change({ skin })}
        >
          <Canvas name="blocks" draw={(canvas) => drawBlocks(canvas, SAMPLE, { ...display, skin })} />
        </PictureCard>
      ))}
    </MenuGroup>
  );
}

export function SceneCards({ display, change }: Props): VNode {
  const card = (scene: Display['scene'], label: string, help: string, picture: VNode | null): VNode => (
    <PictureCard
      key={scene}
      label={label}
      help={display.skin === 'flat' ? t('High contrast always has the plain background.') : help}
      chosen={scene === display.scene}
      onClick={() => change({ scene })}
    >
      {picture}
    </PictureCard>
  );
  return (
    <MenuGroup title={t('Scene')} columns={5}>
      {card(
        'changing',
        t('Every scene'),
        t('The scene changes as your level rises.'),
        <span class="slices">
          {SLICES.map((scene) => (
            <SceneImage key={scene.id} scene={scene} dim={false} discX={0} />
          ))}
        </span>,
      )}
      {SCENES.map((scene) =>
        card(
          scene.id,
          t(scene.name),
          t('Keep this scene behind the game and the menus.'),
          <SceneImage scene={scene} dim={false} discX={DISC_X} />,
        ),
      )}
      {card('plain', t('Plain'), t('A dark background, with no scenery.'), null)}
    </MenuGroup>
  );
}
