import type { Container, Texture } from 'pixi.js';
import type { Palette } from './theme.ts';

/**
 * Where a scene draws. It never changes: on a new size, scale, theme or graphics context the stage destroys
 * all that is under `root` and builds the scene again.
 */
export interface Surface {
  root: Container;
  /** In CSS pixels, like every coordinate under `root`. */
  width: number;
  height: number;
  /** Device pixels to one CSS pixel. */
  resolution: number;
  palette: Palette;
  reducedMotion: boolean;
  /** Asks for a frame. No frame is drawn otherwise. */
  redraw(this: void): void;
  /** Paints a sharp texture, which is freed with the scene. Glows and gradients belong here: Canvas has no filters. */
  bake(
    this: void,
    width: number,
    height: number,
    paint: (context: CanvasRenderingContext2D) => void,
  ): Texture;
}

export interface Pointer {
  type: 'down' | 'move' | 'up' | 'wheel';
  x: number;
  y: number;
  /** 0 is the main button. */
  button: number;
  /** For `wheel`: pixels, positive towards the user. */
  scroll: number;
}

export interface Scene {
  /** Brings the picture up to `now`, in milliseconds. Returns whether it needs another frame. */
  draw(now: number): boolean;
  /** A frame follows every event but a `move` with no button down. */
  pointer?(event: Pointer): void;
  destroy?(): void;
}
