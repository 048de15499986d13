import { generateMaze, type Algorithm } from './generate.ts';
import { writeMaze } from './text/write.ts';

const FIRST_STEPS = `\
+--+--+--+--+--+--+--+--+--+--+
|  |        |                 |
+  +  +  +  +--+--+--+--+--+  +
|     |  |  |     |        |  |
+--+--+  +  +  +  +  +--+  +  +
|        |     |  |  |  |     |
+  +--+--+--+--+  +  +  +--+  +
|  |           |  |  |     |  |
+  +--+--+  +  +  +  +  +--+  +
|     |     |  |  |  |        |
+--+  +  +--+--+  +  +  +--+--+
|     |     |     |  |  |     |
+  +--+--+  +  +--+  +  +--+  +
|        |  |     |  |        |
+--+--+  +  +--+  +  +--+--+  +
|  |     |     |  |  |     |  |
+  +  +--+  +  +  +  +  +  +  +
|     |     |  |  |  |  |  |  |
+--+--+  +  +--+  +  +  +  +  +
|        |           |  |     |
+--+--+--+--+--+--+--+--+--+--+
`;

const COURTYARDS = `\
#####################################
#S....#.........#####.........#.....#
#.###.#.#######..###..#######.#.###.#
#.#.....#.....##.....##.....#.....#.#
#.#.#####.###..#######..###.#####.#.#
#...#.....#.##.........##.#.....#...#
###.#.#####..#####.#####..#####.#.###
#...#.....##.....#.#.....##.....#...#
#.#######..##.##.#.#.##.##..#######.#
#.......##.....#.#G#.#.....##.......#
#######..#####.#.###.#.#####..#######
#.....##.......#.....#.......##.....#
#.###..#########.###.#########..###.#
#...#.............#.............#...#
#####################################
`;

const SEALED = `\
┌───────┬───────┬───────────┐
│       │       │           │
│   ╷   ╵   ╷   │   ┌───╴   │
│   │       │   │   │       │
│   ├───────┘   │   │   ╶───┤
│   │           │   │       │
│   ╵   ┌───────┘   ├───╴   │
│       │           │       │
└───────┴───────────┴───────┘
`;

const TYPO = `\
+--+--+--+--+--+
|     |        |
+--+  +  +--+  +
|     |     |  |
+  +--+-+  +  +
|           |  |
+--+--+--+--+--+
`;

function grow(width: number, height: number, algorithm: Algorithm, braid = 0) {
  return generateMaze({ width, height, algorithm, braid, seed: 'example' });
}

/** The first is what the workbench opens on. The large ones are drawn when they are asked for. */
export const EXAMPLES = [
  { name: 'First steps', note: '10 × 10, posts', text: () => FIRST_STEPS },
  { name: 'Courtyards', note: 'Blocks, with S and G', text: () => COURTYARDS },
  {
    name: 'Four goals',
    note: 'The nearest counts',
    text: () => writeMaze({ ...grow(17, 17, 'wilson', 0.2), start: 144, goals: [0, 16, 272, 288] }, 'box'),
  },
  {
    name: 'Loops',
    note: '48 × 32, underscores',
    text: () => writeMaze(grow(48, 32, 'kruskal', 0.7), 'underscore'),
  },
  {
    name: 'Chambers',
    note: 'A MovingAI map',
    text: () => writeMaze(grow(40, 28, 'division', 0.5), 'movingai'),
  },
  { name: 'Sealed off', note: 'No path', text: () => SEALED },
  { name: 'One dash short', note: 'A typo', text: () => TYPO },
  {
    name: 'A million rooms',
    note: '1,000 × 1,000',
    text: () => writeMaze(grow(1000, 1000, 'backtracker'), 'posts'),
  },
] as const;
