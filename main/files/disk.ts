import type { Notify, WriteQueue } from './write-queue';

/** The player's data folder, and the means of writing to it. */
export interface Disk {
  readonly folder: string;
  readonly writes: WriteQueue;
  readonly notify: Notify;
}
