import { powerSaveBlocker } from 'electron';

let blocker: number | null = null;

/** The system does not count a pad as activity, and would blank the display in mid-game. */
export function keepAwake(awake: boolean): void {
  if (awake) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
  else if (blocker !== null) {
    powerSaveBlocker.stop(blocker);
    blocker = null;
  }
}
