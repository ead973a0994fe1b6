import { type Message, msg } from '../../shared/messages/translate';
import type { Action } from '../../shared/stored/bindings';

export const ACTION_NAMES: Readonly<Record<Action, Message>> = {
  left: msg('Move left'),
  right: msg('Move right'),
  soft: msg('Soft drop'),
  hard: msg('Hard drop'),
  cw: msg('Turn clockwise'),
  ccw: msg('Turn anticlockwise'),
  half: msg('Turn 180°'),
  hold: msg('Hold'),
  pause: msg('Pause'),
  retry: msg('Retry (long press)'),
  undo: msg('Undo (Practice)'),
  redo: msg('Redo (Practice)'),
  hint: msg('Hint (Practice)'),
};
