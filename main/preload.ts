import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL, PUSH_CHANNEL, type Bridge } from '../shared/ipc';

const bridge: Bridge = {
  call: (name, payload) => ipcRenderer.invoke(CALL_CHANNEL, name, payload),
  on: (name, listener) => {
    ipcRenderer.on(PUSH_CHANNEL, (_event, pushed: string, value: Parameters<typeof listener>[0]) => {
      if (pushed === name) listener(value);
    });
  },
};

contextBridge.exposeInMainWorld('tumblewell', bridge);
