import { Container, type Sprite } from 'pixi.js';
import { isMoving, ROOM } from '../../../../shared/maze/games/mover.ts';
import type { MazeEvent, MazeState } from '../../../../shared/maze/games/rules.ts';
import { RUN_SPEED, type KeyInput } from '../../../../shared/maze/games/runner.ts';
import { easeOut, lerp, phase } from '../../../kit/easing.ts';
import type { Effects } from '../../../kit/effects.ts';
import type { Frame, ViewContext } from '../../../kit/game-ui.ts';
import { figure, paintGlow } from '../art.ts';
import { finishMarker, startMarker } from '../markers.ts';
import { Walker, type Pose } from '../walker.ts';
import { board } from './board.ts';
import { Layout } from './layout.ts';

/** What one game adds to the picture of one maze. */
export interface Decor<State> {
  /** Returns whether it needs another frame. */
  draw(frame: Frame<State>, runner: Pose): boolean;
  react(event: MazeEvent, runner: Pose): void;
}

export interface Style<State extends MazeState> {
  /** Pixels kept free under the maze. */
  footer: number;
  /** Guidance before the first key. */
  prompt: string;
  /** Whether the decor draws the walls. */
  isFoggy?(state: State): boolean;
  decorate(level: Level<State>): Decor<State>;
}

const REVEAL_MS = 260;

/** The picture of one maze, with the runner and its ghost. */
export class Level<State extends MazeState> {
  readonly root = new Container();
  /** For the decor: under the markers, and over the runner. */
  readonly floor = new Container();
  readonly air = new Container();
  readonly layout: Layout;
  readonly walker: Walker;
  readonly start: Sprite;
  readonly flag: Sprite;
  private readonly bare: Sprite;
  private readonly walled: Sprite;
  private readonly halo: Sprite;
  private readonly ghost: Walker;
  private readonly decor: Decor<State>;
  private revealed = { at: -Infinity, zoom: 1 };

  constructor(
    readonly context: ViewContext<State, KeyInput>,
    readonly effects: Effects,
    private readonly style: Style<State>,
  ) {
    const { maze } = context.state;
    this.layout = new Layout(context, maze, context.role === 'demo' ? 0 : style.footer);
    const { size } = this.layout;
    this.bare = board(context, this.layout, []);
    this.walled = board(context, this.layout, maze.cells.keys());
    this.start = startMarker(context, size);
    this.start.position.copyFrom(this.layout.middle(maze.start));
    this.flag = finishMarker(context, size);
    this.flag.position.copyFrom(this.layout.middle(maze.goals[0]!));
    this.halo = figure(context, 1.6 * size, (paint) => paintGlow(paint, context.palette.blue, 0.4));
    this.walker = new Walker(context, size);
    this.ghost = new Walker(context, size);
    this.ghost.shape.alpha = 0.4;
    this.root.addChild(this.bare, this.walled, this.floor, this.start, this.flag);
    this.root.addChild(this.ghost.shape, this.halo, this.walker.shape, this.air);
    this.root.origin.copyFrom(this.start.position);
    this.decor = style.decorate(this);
  }

  /** Fades the walls in, and draws back from rooms that were `formerSize` wide. */
  reveal(formerSize = this.layout.size): void {
    if (!this.context.reducedMotion)
      this.revealed = { at: performance.now(), zoom: formerSize / this.layout.size };
  }

  react(event: MazeEvent): void {
    this.decor.react(event, this.poseOf(this.context.state, 0));
  }

  draw(frame: Frame<State>): boolean {
    const { state, role } = this.context;
    const { now, blend, ghost, stopped } = frame;
    const shown = easeOut(phase(now, this.revealed.at, REVEAL_MS));
    this.root.scale.set(lerp(this.revealed.zoom, 1, shown));
    const isSecret = role === 'play' && (!state.started || stopped);
    this.walled.visible = !isSecret && !this.style.isFoggy?.(state);
    this.walled.alpha = lerp(0.3, 1, shown);
    this.bare.visible = !this.walled.visible || shown < 1;

    const isGhostHere = ghost !== undefined && ghost.state.level === state.level;
    this.ghost.shape.visible = isGhostHere;
    if (isGhostHere) this.ghost.draw(now, this.poseOf(ghost.state, ghost.blend));
    const pose = this.poseOf(state, blend);
    this.halo.position.copyFrom(pose);
    return [this.walker.draw(now, pose), this.decor.draw(frame, pose), shown < 1].includes(true);
  }

  destroy(): void {
    this.root.destroy({ children: true, context: true, texture: true, textureSource: true });
  }

  private poseOf({ maze, runner, stunned }: State, blend: number): Pose {
    const isRunning = isMoving(runner) && !stunned;
    const further = isRunning ? blend * RUN_SPEED : 0;
    return {
      ...this.layout.place(runner, further),
      size: this.layout.size,
      facing: runner.facing,
      stride: isRunning ? runner.route.length + (runner.gone + further) / ROOM : undefined,
      happy: !isRunning && runner.to === maze.goals[0],
    };
  }
}
