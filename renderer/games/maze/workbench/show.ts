import { signal, type ReadonlySignal } from '@preact/signals';
import { DX, DY, type Direction } from '../../../../shared/core/grid.ts';
import { SOLID } from '../../../../shared/maze/maze.ts';
import { directionTo, isOpen, neighbour } from '../../../../shared/maze/moves.ts';
import { Search } from '../../../../shared/maze/search.ts';
import { pointOf } from '../../../../shared/maze/text/ends.ts';
import { playSound } from '../../../kit/audio.ts';
import { clamp } from '../../../kit/easing.ts';
import { sounds } from '../sounds.ts';
import type { Drawing } from './picture.ts';
import type { Study } from './worker.ts';

export type Activity = 'walk' | 'solution' | 'search' | 'start' | 'finish';
export type Happening = { kind: 'bump'; direction: Direction } | { kind: 'arrival'; cell: number };

/** At normal speed: the cells a second in a small maze, and the seconds that a large one takes. */
const PACES = { solution: { rate: 7, seconds: 20 }, search: { rate: 12, seconds: 12 } };
const MAX_SEARCHED_A_FRAME = 40_000;
const FOOTSTEP_MS = 85;

/** What goes on in one maze: the player's walk, the solution's, the search, or the moving of an end. */
export class Show {
  readonly activity = signal<Activity>('walk');
  readonly paused = signal(false);
  readonly finished = signal(false);
  /** Moves made, or cells searched. */
  readonly count = signal(0);
  /** Rises with every change that a key makes, so that the scene knows to draw. */
  readonly changes = signal(0);
  /** For the scene to take and animate. */
  readonly happenings: Happening[] = [];
  facing: Direction = 'E';
  /** Where the end that is being moved is. */
  carried = 0;
  /** The solution, once it is on the board. */
  revealed: Int32Array | undefined;
  private walked: number[];
  private search: Search | undefined;
  /** How far the solution or the search has come, with the fraction. */
  private played = 0;
  private footstepAt = 0;

  constructor(
    private readonly study: Study,
    private readonly speed: ReadonlySignal<number>,
  ) {
    this.walked = [study.maze.start];
  }

  get playing(): boolean {
    return this.activity.value in PACES && !this.finished.value;
  }

  get carrying(): boolean {
    return this.activity.value === 'start' || this.activity.value === 'finish';
  }

  /** Cells a second. */
  get rate(): number {
    const { path, searched } = this.study.solution;
    const searching = this.activity.value === 'search';
    const { rate, seconds } = searching ? PACES.search : PACES.solution;
    return this.speed.value * Math.max(rate, (searching ? searched : (path?.length ?? 0)) / seconds);
  }

  /** The character's route, and how far along it is. */
  get route(): { cells: ArrayLike<number>; reached: number } {
    if (this.activity.value === 'solution') return { cells: this.revealed!, reached: this.played };
    return { cells: this.walked, reached: this.walked.length - 1 };
  }

  /** The cell that the camera should keep in view, where that is not the character's. */
  get focus(): number | undefined {
    return this.carrying ? this.carried : this.search?.current;
  }

  get drawing(): Drawing {
    const { maze, solution } = this.study;
    const marks = this.search?.marks ?? (solution.path ? undefined : solution.marks);
    const found = this.search && this.revealed && { cells: this.revealed, reached: this.revealed.length - 1 };
    return { maze, marks, ahead: found ? undefined : this.revealed, trail: found || this.route };
  }

  reset(activity: Activity = 'walk'): void {
    const { maze, solution } = this.study;
    this.walked = [maze.start];
    this.search = activity === 'search' ? new Search(maze) : undefined;
    this.revealed = activity === 'solution' ? solution.path : undefined;
    this.carried = activity === 'finish' ? (solution.path?.at(-1) ?? maze.goals[0]!) : maze.start;
    this.played = this.count.value = 0;
    this.paused.value = this.finished.value = false;
    this.activity.value = activity;
    this.changes.value++;
    playSound(activity === 'walk' ? sounds.step : sounds.reveal);
  }

  move(direction: Direction): void {
    const { maze } = this.study;
    if (this.carrying) {
      const [x, y] = pointOf(maze, this.carried);
      return this.carryTo(x + DX[direction], y + DY[direction]);
    }
    if (this.activity.value !== 'walk') this.reset();
    this.facing = direction;
    const here = this.walked.at(-1)!;
    if (isOpen(maze, here, direction)) {
      const next = neighbour(maze, here, direction);
      if (next === this.walked.at(-2)) this.walked.pop();
      else this.walked.push(next);
      this.count.value++;
      this.finished.value = false;
      if (maze.goals.includes(next)) this.arrive(next);
      else this.footstep();
    } else {
      this.happenings.push({ kind: 'bump', direction });
      playSound(sounds.bump);
    }
    this.changes.value++;
  }

  carryTo(x: number, y: number): void {
    const { width, height } = this.study.maze;
    this.carried = clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1);
    this.footstep();
    this.changes.value++;
  }

  get canDrop(): boolean {
    return !(this.study.maze.cells[this.carried]! & SOLID);
  }

  togglePause(): void {
    this.paused.value = !this.paused.value;
    this.changes.value++;
  }

  stepOnce(): void {
    if (!this.playing) this.reset('search');
    this.paused.value = true;
    this.playTo(Math.floor(this.played) + 1);
    this.changes.value++;
  }

  /** Returns whether anything moved. */
  advance(ms: number): boolean {
    if (!this.playing || this.paused.value) return false;
    this.playTo(this.played + Math.min(MAX_SEARCHED_A_FRAME, (this.rate * ms) / 1000));
    return true;
  }

  private playTo(played: number): void {
    const { search, revealed: path, count } = this;
    this.played = search ? played : Math.min(played, path!.length - 1);
    const whole = Math.floor(this.played);
    if (whole > count.value) this.footstep(search ? 2 : 1);
    if (search) {
      search.step(whole - search.searched);
      count.value = search.searched;
      if (search.found) this.revealed = search.path();
      if (search.found) this.arrive(search.current);
      else this.finished.value = search.done;
      return;
    }
    count.value = whole;
    if (whole === path!.length - 1) this.arrive(path![whole]!);
    else this.facing = directionTo(this.study.maze, path![whole]!, path![whole + 1]!);
  }

  private arrive(cell: number): void {
    this.finished.value = true;
    this.happenings.push({ kind: 'arrival', cell });
    playSound(sounds.finish);
  }

  private footstep(pitch = 1): void {
    if (performance.now() - this.footstepAt < FOOTSTEP_MS) return;
    this.footstepAt = performance.now();
    playSound(sounds.step, pitch * (this.count.value % 2 ? 1.12 : 1));
  }
}
