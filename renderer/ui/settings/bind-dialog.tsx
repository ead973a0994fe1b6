import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { actionOf, ALWAYS_PAUSE, rebind } from '../../../shared/stored/bindings';
import { labelOf } from '../../input/control-labels';
import { ACTION_NAMES } from '../action-names';
import { useListener } from '../route-context';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Glyph } from '../widgets/control-glyph';
import { Screen } from '../widgets/screen';

const WAIT_SECONDS = 6;
const MAX_CONTROLS = 4;

/** Waits for a control to bind to an action, or to unbind from it. */
export function BindDialog({ scheme, bindings, action, save }: ScreenProps['capture']): VNode {
  const { router, input } = useServices();
  const [left, setLeft] = useState(WAIT_SECONDS);
  const [complaint, setComplaint] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => (left > 1 ? setLeft(left - 1) : router.close()), 1000);
    return () => clearTimeout(timer);
  }, [left]);

  function take(control: string): void {
    const owner = actionOf(bindings, control);
    if (owner !== action && bindings[action].length >= MAX_CONTROLS && !ALWAYS_PAUSE.includes(control)) {
      setComplaint(`An action can have ${MAX_CONTROLS} at most. Remove one first.`);
      return;
    }
    router.close();
    if (ALWAYS_PAUSE.includes(control)) return;
    const done = (): void => save(rebind(bindings, control, owner === action ? null : action));
    if (!owner || owner === action) {
      done();
      return;
    }
    const only = bindings[owner].length === 1 ? ', which would be left with nothing' : '';
    const text = `${labelOf(scheme.device, control, input.keyCaps)} is already used for ${ACTION_NAMES[owner]}${only}.`;
    router.open({
      screen: 'confirm',
      title: 'Already in use',
      text,
      action: `Use for ${ACTION_NAMES[action]}`,
      done,
    });
  }

  useListener(({ device, pressed: [control] }) => {
    if (device.model !== scheme.device.model || !control) return false;
    take(control);
    return true;
  });

  const keyboard = scheme.device.kind === 'keyboard';
  return (
    <Screen title={ACTION_NAMES[action]} promptless>
      <p class="explanation">
        Press a {keyboard ? 'key' : 'button'} to add it, or one that this already has to remove it.
      </p>
      <p class="explanation complaint" role="alert">
        {complaint}
      </p>
      <button class="explanation prompt" onClick={() => router.close()}>
        <Glyph device={scheme.device} control={keyboard ? 'Escape' : 'start'} /> Cancel ({left})
      </button>
    </Screen>
  );
}
