import type { Bridge } from '../shared/ipc';

declare global {
  interface Window {
    readonly tumblewell: Bridge;
  }
}

export const { call, on } = window.tumblewell;
