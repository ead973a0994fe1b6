import type { Action } from '../../shared/stored/bindings';

export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  left: 'Move left',
  right: 'Move right',
  soft: 'Soft drop',
  hard: 'Hard drop',
  cw: 'Turn clockwise',
  ccw: 'Turn anticlockwise',
  half: 'Turn 180°',
  hold: 'Hold',
  pause: 'Pause',
  retry: 'Retry (held)',
  undo: 'Undo (Practice)',
  redo: 'Redo (Practice)',
  hint: 'Hint (Practice)',
};
