import { computed } from '@preact/signals';
import { Sprite } from 'pixi.js';
import { pointOf } from '../../../../shared/maze/text/ends.ts';
import { lerp } from '../../../kit/easing.ts';
import { Effects } from '../../../kit/effects.ts';
import type { Pointer, Scene, Surface } from '../../../kit/scene.ts';
import { finishMarker, startMarker } from '../markers.ts';
import { Walker } from '../walker.ts';
import { MAX_CELL_PIXELS, type Camera } from './camera.ts';
import { Ground } from './ground.ts';
import type { Show } from './show.ts';
import type { Study } from './worker.ts';

/** Figures stay this large however small the rooms become. */
const MIN_FIGURE_PIXELS = 26;
const MAX_FLAGS = 100;
const WALK_EASE_MS = 45;
const FRAME_MS = 1000 / 60;
const MAX_FRAME_MS = 100;
const WHEEL_PIXELS_TO_DOUBLE = 300;

/** One maze with its figures. */
export class BenchScene implements Scene {
  private readonly ground: Ground;
  private readonly effects: Effects;
  private readonly walker: Walker;
  private readonly start;
  private readonly flags;
  private readonly stopWatching: () => void;
  /** The character, in cells. It trails a little behind the keys. */
  private at: { x: number; y: number };
  private stride = 0;
  private drawnAt: number | undefined;
  private painted = { aim: {}, changes: -1 };
  private drag: { x: number; y: number } | undefined;

  constructor(
    private readonly surface: Surface,
    private readonly study: Study,
    private readonly show: Show,
    private readonly camera: Camera,
    private readonly drop: () => void,
  ) {
    camera.resize(surface);
    this.ground = new Ground(surface);
    this.effects = new Effects(surface);
    this.walker = new Walker(surface, MAX_CELL_PIXELS);
    this.start = startMarker(surface, MAX_CELL_PIXELS);
    const { texture } = finishMarker(surface, MAX_CELL_PIXELS);
    const goals = new Set([
      study.solution.path?.at(-1) ?? study.maze.goals[0]!,
      ...study.maze.goals.slice(0, MAX_FLAGS),
    ]);
    this.flags = [...goals].map((cell) => ({ cell, sprite: new Sprite({ texture, anchor: 0.5 }) }));
    const flags = this.flags.map(({ sprite }) => sprite);
    surface.root.addChild(this.ground.shape, this.start, ...flags, this.walker.shape, this.effects.layer);
    this.at = this.standing();
    this.painted.changes = show.changes.peek();
    this.stopWatching = computed(() => show.changes.value + camera.aims.value).subscribe(surface.redraw);
  }

  draw(now: number): boolean {
    const { show, camera, surface } = this;
    const ms =
      this.drawnAt === undefined ? FRAME_MS : Math.min(MAX_FRAME_MS, Math.max(0, now - this.drawnAt));
    const playing = show.advance(ms);
    const changed = show.changes.value !== this.painted.changes;
    const walking = this.walk(ms);
    if (changed || (playing && !camera.roaming)) {
      const { x, y } = show.focus === undefined ? this.standing() : this.middleOf(show.focus);
      // A running search leaps about too much to be followed.
      if (changed || show.focus === undefined) camera.follow(x, y);
    }
    const gliding = camera.advance(surface.reducedMotion ? Infinity : ms);
    if (playing || changed || camera.now !== this.painted.aim) this.ground.paint(show.drawing, camera);
    this.painted = { aim: camera.now, changes: show.changes.value };

    const size = Math.max(MIN_FIGURE_PIXELS, camera.now.scale);
    this.react(size);
    this.placeMarkers(size);
    const lively = this.walker.draw(now, {
      ...this.pixelOf(this.at),
      size,
      facing: show.facing,
      stride: walking ? this.stride : undefined,
      happy: show.finished.value && show.activity.value !== 'search',
    });
    const busy = [this.effects.draw(now), playing, walking, gliding, lively].includes(true);
    this.drawnAt = busy ? now : undefined;
    return busy;
  }

  pointer({ type, x, y, scroll }: Pointer): void {
    const { camera, show, drag } = this;
    if (type === 'wheel') camera.zoom(2 ** (-scroll / WHEEL_PIXELS_TO_DOUBLE), { x, y });
    else if (type === 'up') this.drag = undefined;
    else if (type === 'down' && show.carrying) {
      const { origin, now } = camera;
      show.carryTo(Math.floor((x - origin.x) / now.scale), Math.floor((y - origin.y) / now.scale));
      this.drop();
    } else if (type === 'down' || drag) {
      if (drag) camera.pan(drag.x - x, drag.y - y, true);
      this.drag = { x, y };
    }
  }

  destroy(): void {
    this.stopWatching();
  }

  private middleOf(cell: number) {
    const [x, y] = pointOf(this.study.maze, cell);
    return { x: x + 0.5, y: y + 0.5 };
  }

  private pixelOf({ x, y }: { x: number; y: number }) {
    const { origin, now } = this.camera;
    return { x: origin.x + x * now.scale, y: origin.y + y * now.scale };
  }

  private standing() {
    const { cells, reached } = this.show.route;
    const [from, to] = [
      this.middleOf(cells[Math.floor(reached)]!),
      this.middleOf(cells[Math.ceil(reached)]!),
    ];
    return { x: lerp(from.x, to.x, reached % 1), y: lerp(from.y, to.y, reached % 1) };
  }

  /** Returns whether the character moved. */
  private walk(ms: number): boolean {
    const { at } = this;
    const goal = this.standing();
    const distance = Math.hypot(goal.x - at.x, goal.y - at.y);
    const eased = this.show.activity.value === 'walk' && distance > 0.02 && distance < 3;
    const share = eased ? 1 - Math.exp(-ms / WALK_EASE_MS) : 1;
    this.at = eased ? { x: lerp(at.x, goal.x, share), y: lerp(at.y, goal.y, share) } : goal;
    this.stride += Math.min(0.3, distance * share);
    return distance > 0;
  }

  private placeMarkers(size: number): void {
    const { show } = this;
    const place = (sprite: Sprite, cell: number, carried: boolean) => {
      const { x, y } = this.pixelOf(this.middleOf(carried ? show.carried : cell));
      sprite.position.set(x, y);
      sprite.setSize(carried ? 1.4 * size : size);
      sprite.alpha = carried && !show.canDrop ? 0.5 : 1;
    };
    place(this.start, this.study.maze.start, show.activity.value === 'start');
    this.flags.forEach(({ sprite, cell }, index) =>
      place(sprite, cell, index === 0 && show.activity.value === 'finish'),
    );
    this.walker.shape.visible = show.activity.value !== 'start' && show.activity.value !== 'search';
  }

  private react(size: number): void {
    const { effects, walker } = this;
    const { gold, blue, green } = this.surface.palette;
    for (const happening of this.show.happenings.splice(0)) {
      if (happening.kind === 'bump') {
        walker.bump(happening.direction);
        continue;
      }
      const { x, y } = this.pixelOf(this.middleOf(happening.cell));
      const reach = Math.max(90, 2 * size);
      walker.cheer();
      effects.ring(x, y, gold, reach);
      for (const colour of [gold, blue, green]) effects.burst(x, y, colour, reach, 14);
      effects.float(
        x,
        y - size,
        this.show.activity.value === 'search' ? 'Found!' : 'Made it!',
        gold,
        28,
        1400,
      );
    }
  }
}
