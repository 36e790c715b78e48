/** A title and one idea for each. @type {Record<string, [string, string]>} */
export const examples = {
  waves: ['BFS spreads in waves', 'With no breaking, the first arrival at a cell is the shortest.'],
  opening: ['One wall pays', 'One well-chosen wall cuts the route by half.'],
  layers: ['Same cell, two states', 'Arriving later with the break in hand can still win.'],
  flag: [
    'One flag is not enough',
    'The commonest mistake: an early break marks the cell for everyone.',
  ],
  dominance: ['K walls, one array', 'Enter a cell again only with fewer walls broken.'],
  guided: [
    'Heading for the goal',
    'A* tries the promising states first and skips most of the rest.',
  ],
  night: ['Wait for the day', 'A wait is a move too, so the time of day joins the state.'],
  deque: ['Free steps jump the queue', '0-1 BFS uses up the floor before it pays for a wall.'],
  queue: [
    'A plain queue pays too much',
    'The route with the fewest moves arrives first and keeps the cell.',
  ],
  back: ['Sometimes you must go back', 'Moving only right and down misses the free way round.'],
  regions: ['Label once, add up', 'Each wall joins the distinct regions around it.'],
};
