// Positions to and from the clipboard. The fumen library loads only when it is first needed.
import { useContext, useEffect } from 'preact/hooks';
import type { Seat } from '../../../shared/engine/state';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { messageOf } from '../../../shared/util';
import { call } from '../../bridge';
import { toast, useApp, type App } from '../app';
import { ActiveContext } from '../layer';
import { startPractice } from './practice';

export async function pastePosition(app: App, rules: Ruleset): Promise<void> {
  const [text, { readFumen }] = await Promise.all([
    call('readClipboard', null),
    import('../../../shared/content/fumen'),
  ]);
  try {
    startPractice(app, rules, readFumen(text, rules));
  } catch (error) {
    toast(app, 'fumen', messageOf(error));
  }
}

export async function copyPosition(app: App, seat: Seat, rules: Ruleset): Promise<void> {
  const { writeFumen } = await import('../../../shared/content/fumen');
  try {
    await call('writeClipboard', writeFumen(seat, rules));
    toast(app, 'fumen', 'This position is copied, as a fumen.');
  } catch (error) {
    toast(app, 'fumen', messageOf(error));
  }
}

/** Ctrl+V or Cmd+V pastes a position while the caller's layer is on top. */
export function usePasteKey(rules: Ruleset): void {
  const app = useApp();
  const active = useContext(ActiveContext);
  useEffect(() => {
    const onKey = ({ code, key, ctrlKey, metaKey, repeat }: KeyboardEvent): void => {
      if ((ctrlKey || metaKey) && (key === 'v' || code === 'KeyV') && !repeat) void pastePosition(app, rules);
    };
    if (active) addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [active, rules]);
}
