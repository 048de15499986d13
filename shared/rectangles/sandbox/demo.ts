/** Each scene starts in an empty world. A beat is a line of narration and the command that it explains. */
export const DEMO: readonly {
  title: string;
  beats: readonly (readonly [narration: string, command: string])[];
}[] = [
  {
    title: 'Creating, falling and moving',
    beats: [
      ['A rectangle made in mid-air falls to the floor.', 'create 1,3+12,5'],
      ['This one is made on top of it, and overhangs.', 'create 9,6+11,3'],
      ['The third catches the overhang by two columns.', 'create 18,10+6,3'],
      ['Slide the middle one away, and the third loses its support.', 'moveleft 12,7+3'],
    ],
  },
  {
    title: 'Lateral contact',
    beats: [
      ['Start with a tower.', 'create 36,12+8,12'],
      ['Put a box well to its left.', 'create 10,16+12,6'],
      ['Slide the box until their sides touch.', 'moveright 10,1+14'],
      ['Resting on top is no contact, but touching the tower is.', 'create 28,20+8,4'],
      ['Delete the box. What it carried falls, and still touches.', 'delete 24,1'],
    ],
  },
  {
    title: 'What is refused',
    beats: [
      ['Here is a wall.', 'create 38,8+5,10'],
      ['And a crate.', 'create 14,8+10,5'],
      ['Nothing can be made inside something else.', 'create 36,3+8,4'],
      ['A move sweeps its whole way, so the crate cannot jump the wall.', 'moveright 14,1+40'],
      ['Nor can it leave the world.', 'moveleft 14,1+20'],
      ['A slip of the fingers gets a suggestion.', 'delte 38,1'],
      ['With the wall gone…', 'delete 38,1'],
      ['…the same move goes through.', 'moveright 14,1+40'],
    ],
  },
];
