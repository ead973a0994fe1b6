// The one sentence of help on a screen: that of whatever has the focus.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Shows the `aria-description` of the focused element in the screen around it, so screen readers get the same. */
export function HelpLine(): VNode {
  const line = useRef<HTMLParagraphElement>(null);
  const [text, setText] = useState('');
  useLayoutEffect(() => {
    const screen = line.current?.parentElement;
    if (!screen) return undefined;
    const update = (): void => {
      const focused = document.activeElement;
      if (focused && screen.contains(focused)) setText(focused.getAttribute('aria-description') ?? '');
    };
    const changes = new MutationObserver(update);
    changes.observe(screen, { subtree: true, attributeFilter: ['aria-description'] });
    screen.addEventListener('focusin', update);
    return () => changes.disconnect();
  }, []);
  return (
    <p ref={line} class="help-line" aria-hidden>
      {text && <span>{text}</span>}
    </p>
  );
}
