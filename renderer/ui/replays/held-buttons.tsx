import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BUTTON, BUTTONS } from '../../../shared/engine/inputs';
import { t } from '../../../shared/messages/translate';
import { at } from '../../../shared/util';
import type { FrameScheduler } from '../../play/frame-scheduler';
import { ButtonIcon } from '../widgets/button-icon';

export function HeldButtons({
  held,
  frames,
}: {
  readonly held: () => number;
  readonly frames: FrameScheduler;
}): VNode {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() =>
    frames.add(() => {
      const icons = [...(root.current?.children ?? [])];
      icons.forEach((icon, index) =>
        icon.classList.toggle('down', (held() & BUTTON[at(BUTTONS, index)]) !== 0),
      );
      return false;
    }),
  );
  return (
    <div ref={root} class="held-buttons" role="group" aria-label={t('Buttons held')}>
      {BUTTONS.map((button) => (
        <ButtonIcon key={button} button={button} />
      ))}
    </div>
  );
}
