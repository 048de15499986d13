// Despite its name, this removes Pixi's need for eval.
import 'pixi.js/unsafe-eval';
// A renderer can draw only the kinds of object that were loaded before it was made.
import 'pixi.js/graphics';
import 'pixi.js/text';
import { autoDetectRenderer, CanvasSource, Container, Texture, Ticker, type Renderer } from 'pixi.js';
import type { Pointer, Scene, Surface } from './scene.ts';
import { FONTS } from './theme.ts';

const POINTER_TYPES = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', wheel: 'wheel' } as const;

export type Look = Pick<Surface, 'width' | 'height' | 'resolution' | 'palette' | 'reducedMotion'> & {
  background: string;
};

/** The page's one Pixi renderer. It shows one scene at a time, and draws only when asked. */
export class Stage {
  readonly canvas: HTMLCanvasElement;
  private shown: { scene: Scene; root: Container; textures: Texture[] } | undefined;
  private frame = 0;

  private constructor(private readonly renderer: Renderer) {
    this.canvas = renderer.canvas;
    for (const [name, type] of Object.entries(POINTER_TYPES)) {
      this.canvas.addEventListener(name, (event) => this.point(type, event as PointerEvent & WheelEvent), {
        passive: true,
      });
    }
  }

  static async open(preference: ('webgl' | 'canvas')[]): Promise<Stage> {
    // Left alone, this ticker asks for every frame for ever.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    const faces = [
      `1em "${FONTS.title}"`,
      `700 1em "${FONTS.text}"`,
      `1em "${FONTS.text}"`,
      `1em "${FONTS.figures}"`,
    ];
    const [renderer] = await Promise.all([
      autoDetectRenderer({
        preference,
        width: 1,
        height: 1,
        antialias: true,
        autoDensity: true,
        skipExtensionImports: true,
      }),
      ...faces.map((face) => document.fonts.load(face)),
    ]);
    return new Stage(renderer);
  }

  show(build: (surface: Surface) => Scene, { background, ...look }: Look): void {
    this.clear();
    this.renderer.background.color = background;
    this.renderer.resize(look.width, look.height, look.resolution);
    const root = new Container();
    const textures: Texture[] = [];
    const bake: Surface['bake'] = (width, height, paint) => {
      const resource = document.createElement('canvas');
      resource.width = Math.max(1, Math.ceil(width * look.resolution));
      resource.height = Math.max(1, Math.ceil(height * look.resolution));
      const context = resource.getContext('2d')!;
      context.scale(look.resolution, look.resolution);
      paint(context);
      const texture = new Texture({ source: new CanvasSource({ resource, resolution: look.resolution }) });
      textures.push(texture);
      return texture;
    };
    this.shown = { scene: build({ ...look, root, bake, redraw: this.redraw }), root, textures };
    // At once, because resizing has blanked the canvas.
    this.draw(performance.now());
  }

  clear(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const { shown } = this;
    this.shown = undefined;
    shown?.scene.destroy?.();
    shown?.root.destroy({ children: true });
    for (const texture of shown?.textures ?? []) if (!texture.destroyed) texture.destroy(true);
  }

  readonly redraw = (): void => {
    this.frame ||= requestAnimationFrame((now) => {
      this.frame = 0;
      this.draw(now);
    });
  };

  private draw(now: number): void {
    if (!this.shown) return;
    const { scene, root } = this.shown;
    if (scene.draw(now)) this.redraw();
    this.renderer.render(root);
  }

  private point(type: Pointer['type'], event: PointerEvent & WheelEvent): void {
    if (!this.shown?.scene.pointer) return;
    if (type === 'down') this.canvas.setPointerCapture(event.pointerId);
    const scroll = type === 'wheel' ? event.deltaY : 0;
    this.shown.scene.pointer({ type, x: event.offsetX, y: event.offsetY, button: event.button, scroll });
    if (type !== 'move' || event.buttons) this.redraw();
  }
}
