import type { ComponentType } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { findMode } from '../../shared/catalog.ts';
import type { Game } from '../../shared/core/mode.ts';
import { resolveOptions } from '../../shared/core/options.ts';
import type { Run } from '../../shared/core/run.ts';
import { loadGameUi } from '../games/registry.ts';
import { Board, openStage } from '../kit/board.tsx';
import { Reel } from '../kit/reel.ts';

const BETWEEN_GAMES_MS = 1800;

/** A component in which the game's bot plays one game after another, through the real engine and view. */
export async function loadDemo({ id, demo }: Game): Promise<ComponentType> {
  // Canvas is ample for a card, and is ready without the wait for a WebGL context.
  const [ui] = await Promise.all([loadGameUi(id), openStage(['canvas'])]);
  const mode = findMode(demo.mode);
  const options = resolveOptions(mode, demo.options);

  return function Demo() {
    const [seed, setSeed] = useState(() => crypto.randomUUID());
    const reel = useMemo(() => {
      const run: Run = { id: seed, mode: mode.id, options, seed, origin: 'bot', inputs: [], end: 0 };
      return new Reel(mode, run, ui, 'demo');
    }, [seed]);
    const playing = reel.playing.value;
    const [wound, setWound] = useState<Reel>();
    useLayoutEffect(() => {
      void reel.windTo(demo.fromMs ?? 0).then(() => setWound(reel));
      return () => reel.close();
    }, [reel]);
    useLayoutEffect(() => {
      const timer = playing ? undefined : setTimeout(() => setSeed(crypto.randomUUID()), BETWEEN_GAMES_MS);
      return () => clearTimeout(timer);
    }, [playing]);
    return wound === reel ? <Board scene={reel.scene.value} label="A demo" background="board" /> : null;
  };
}
