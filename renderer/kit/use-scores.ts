import { useLayoutEffect, useState } from 'preact/hooks';
import { on } from './ipc.ts';
import { settings } from './settings.ts';

/** An answer from the store, asked for again when `key`, `occasion`, the player or any score changes. */
export function useScores<Value>(
  key: string | undefined,
  fetch: () => Promise<Value> | undefined,
  occasion?: unknown,
): Value | undefined {
  const [answer, setAnswer] = useState<{ key: typeof key; value: Value }>();
  useLayoutEffect(() => {
    let wanted = true;
    const refresh = () => void fetch()?.then((value) => wanted && setAnswer({ key, value }));
    refresh();
    const stop = on('scoresChanged', refresh);
    return () => {
      wanted = false;
      stop();
    };
  }, [key, occasion, settings.value.player]);
  return answer?.key === key ? answer?.value : undefined;
}
