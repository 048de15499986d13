import { contextBridge, ipcRenderer } from 'electron';
import type { Announcements, Bridge } from '../shared/protocol.ts';

const bridge: Bridge = {
  call: (name, argument) => ipcRenderer.invoke('call', name, argument),
  listen(listener) {
    ipcRenderer.on('announce', (_event, name: keyof Announcements, payload) => listener(name, payload));
  },
};

contextBridge.exposeInMainWorld('gridcade', bridge);
