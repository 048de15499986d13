import type { Direction } from '../core/grid.ts';
import type { RandomState } from '../core/random.ts';
import type { Board } from './board.ts';
import type { Snake } from './body.ts';

export type RuleName =
  | 'wrap'
  | 'apple'
  | 'feast'
  | 'portal'
  | 'flip'
  | 'rubble'
  | 'poison'
  | 'rush'
  | 'zen'
  | 'labyrinth'
  | 'duel';

export type ItemKind = 'plain' | 'special' | 'portal' | 'poison' | 'exit';

export interface Item {
  kind: ItemKind;
  cell: number;
  points: number;
  /** Food is whatever makes the snake grow. */
  growth: number;
  /** Where a head that enters it arrives: its own cell, unless it is a portal. */
  leadsTo: number;
}

export type Obstacle = 'wall' | 'self' | 'rival' | 'head-on';
export type Ending = Obstacle | 'full' | 'sated' | 'escaped' | 'match';

export interface SnakeState {
  /** Their hooks run in this order. */
  rules: readonly RuleName[];
  random: RandomState;
  board: Board;
  /** One, or in a duel one for each seat. */
  snakes: Snake[];
  items: Item[];
  /** `ready` and `blocked` wait for a key. `between` is the breather after a round or an arena. */
  phase: 'ready' | 'moving' | 'blocked' | 'between';
  /** Ticks for which nothing moves. */
  hold: number;
  ending: Ending | undefined;
  stepMs: number;
  /** The chosen speed, from which Rush starts. */
  baseStepMs: number;
  steps: number;
  score: number;
  /** Foods eaten; in the Labyrinth, in this arena. */
  eaten: number;
  /** Rush: a bite from step `from` up to step `until` raises the multiplier. */
  streak: { multiplier: number; from: number; until: number };
  /** The arena or the round, from 0. */
  stage: number;
  /** Labyrinth: the gate in the outer wall. */
  exit: number;
  /** Duel: who has seat 1, and the rounds won by each seat. */
  rival: string | undefined;
  wins: number[];
  /** What the snakes ran into, while they lie there. */
  crashes: Crash[];
}

export interface Bite {
  type: 'bit';
  seat: number;
  item: Item;
  points: number;
}

export interface Crash {
  type: 'crashed';
  seat: number;
  way: Direction;
  obstacle: Obstacle;
}

export type SnakeEvent =
  | Bite
  | Crash
  | { type: 'turned'; seat: number }
  | { type: 'flipped' | 'stopped' | 'streak-lost' | 'filled' }
  | { type: 'wall-fell' | 'exit-opened' | 'shed'; cell: number }
  | { type: 'round-over'; winner: number | undefined };

/** One small rule. A mode is a list of them. */
export interface Rule {
  /** Lays out the board and the snakes, at the start and after each breather. */
  setUp?(state: SnakeState): void;
  /** Lays out items: at the start, at the first key and after each food. */
  serve?(state: SnakeState): void;
  /** A food has been eaten. It may change the bite's points. */
  ate?(state: SnakeState, bite: Bite, events: SnakeEvent[]): void;
  /** An item that is not food has been taken. */
  touched?(state: SnakeState, bite: Bite, events: SnakeEvent[]): void;
  stepped?(state: SnakeState, events: SnakeEvent[]): void;
  /** Takes the place of ending the game. */
  crashed?(state: SnakeState, crashes: Crash[], events: SnakeEvent[]): void;
}
