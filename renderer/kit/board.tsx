import { useLayoutEffect, useRef } from 'preact/hooks';
import { snapTo } from './paint.ts';
import type { Scene, Surface } from './scene.ts';
import { palette, reducedMotion } from './settings.ts';
import { Stage } from './stage.ts';
import type { Palette } from './theme.ts';

let opening: Promise<void> | undefined;
let stage: Stage;

/** Must have finished before a `Board` is rendered. */
export function openStage(preference: ('webgl' | 'canvas')[]): Promise<void> {
  return (opening ??= Stage.open(preference).then((opened) => void (stage = opened)));
}

interface BoardProps {
  /** Builds the scene. Keep it the same function from render to render, or the scene is built again. */
  scene(this: void, surface: Surface): Scene;
  /** What a screen reader says of the picture. */
  label: string;
  background?: keyof Palette;
  /** The graphics context was lost, or the window's scale changed. */
  onDisturbed?(this: void): void;
}

/** Shows a Pixi scene that fills its parent's cell. A page has one at a time. */
export function Board({ scene, label, background = 'cabinet', onDisturbed }: BoardProps) {
  const holder = useRef<HTMLDivElement>(null);
  const colours = palette.value;
  const calm = reducedMotion.value;

  useLayoutEffect(() => {
    const element = holder.current!;
    let built = { width: 0, height: 0, resolution: devicePixelRatio };
    const build = (again = false) => {
      const resolution = devicePixelRatio;
      const snap = snapTo(resolution);
      const size = { width: snap(element.clientWidth), height: snap(element.clientHeight), resolution };
      const same =
        size.width === built.width && size.height === built.height && resolution === built.resolution;
      if ((same && !again) || size.width < 1 || size.height < 1) return;
      if (resolution !== built.resolution) onDisturbed?.();
      built = size;
      stage.show(scene, { ...size, palette: colours, reducedMotion: calm, background: colours[background] });
    };

    element.append(stage.canvas);
    build();
    const resizes = new ResizeObserver(() => build());
    resizes.observe(element, { box: 'device-pixel-content-box' });
    const mounted = new AbortController();
    const { signal } = mounted;
    for (const kind of ['webglcontext', 'context']) {
      stage.canvas.addEventListener(`${kind}lost`, () => onDisturbed?.(), { signal });
      stage.canvas.addEventListener(`${kind}restored`, () => build(true), { signal });
    }
    return () => {
      mounted.abort();
      resizes.disconnect();
      if (element.contains(stage.canvas)) stage.clear();
    };
  }, [scene, colours, calm, background]);

  return <div ref={holder} class="board" role="img" aria-label={label} />;
}
