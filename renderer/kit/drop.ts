import { useLayoutEffect } from 'preact/hooks';
import { MAX_FILE_BYTES, type TextFile } from '../../shared/protocol.ts';
import { call } from './ipc.ts';
import { notify } from './notices.tsx';

let taker: ((file: TextFile) => void) | undefined;

/** Takes dropped files, other than replays, while the component is mounted. Otherwise main opens them. */
export function useDrop(take: (file: TextFile) => void): void {
  useLayoutEffect(() => {
    taker = take;
    return () => void (taker = undefined);
  }, [take]);
}

async function open(dropped: File): Promise<void> {
  const { name, size } = dropped;
  if (size > MAX_FILE_BYTES) return notify(`${name} is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  const text = await dropped.text().catch(() => notify(`Cannot read ${name}. Is it a folder?`));
  if (text === undefined) return;
  if (taker && !/\.gridcade$/i.test(name)) taker({ name, text });
  else await call('open', { name, text });
}

export function listenForDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    void open(dropped);
  });
}
