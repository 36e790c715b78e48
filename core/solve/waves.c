// Breadth-first search, one cell at a time, for corridors. It enters a cell again only with more
// breaks to spare than before.
//
// It keeps no parents. Labels are queued in the order of their parents, so one byte for each label,
// saying which children it had, is enough to count back from any label to the one that made it.
#include <string.h>

#include "solve/solve.h"

// A cell's mark is twice the most `power` that has entered it, plus 1 on a wall. Power is the spare
// breaks plus 1, before the cell's own wall is paid for. A label is its cell above its power.
typedef uint16_t Mark;
typedef uint32_t Label;

enum { BORDER = INT16_MAX - 1, WAIT = WB_DIRECTIONS, ROOM = 1 << 14, NARROW = 8, DROP = 15 };

typedef int32_t Four __attribute__((vector_size(16)));
typedef uint64_t Two __attribute__((vector_size(16)));
typedef Label Labels __attribute__((vector_size(16)));

typedef struct {
  Mark *marks; // with a border all round
  int32_t stride, power_bits;
  Labels broods[1 << WB_DIRECTIONS]; // the steps of each set of children, moved to the front
} Board;

// One block: the children of every label so far, and after them the queue, which slides along.
typedef struct {
  uint8_t *begin, *children;
  Label *head, *tail, *end;
} Queue;

static int32_t power_bits(int32_t k) { return 32 - __builtin_clz((uint32_t)k + 1); }

bool wb_waves_fit(const WbPuzzle *puzzle, int32_t k) {
  uint64_t marks = (uint64_t)(puzzle->rows + 2) * (uint64_t)(puzzle->cols + 1);
  return 2 * (k + 1) < BORDER && marks << power_bits(k) <= UINT32_MAX;
}

static WbStatus lay_board(WbArena *arena, const WbTiles *tiles, const WbSweep *flood,
                          Board *board) {
  const WbPuzzle *puzzle = tiles->puzzle;
  int32_t cols = puzzle->cols, stride = board->stride = cols + 1;
  Mark *marks = board->marks = WB_NEW(arena, Mark, (puzzle->rows + 2) * stride);
  if (!marks) return WB_OUT_OF_MEMORY;
  for (int32_t col = 0; col < stride; col++)
    marks[col] = marks[(puzzle->rows + 1) * stride + col] = BORDER;
  // A cell starts as if it had been entered with one break too few to get to the goal.
  Mark floor = (Mark)(2 * flood->breaks), rise = floor ? 1 : 3;
  for (int32_t row = 0; row < puzzle->rows; row++) {
    Mark *restrict line = marks + (row + 1) * stride;
    const uint8_t *restrict cells = puzzle->cells + row * cols;
    for (int32_t col = 0; col < cols; col++) line[col] = (Mark)(floor + rise * cells[col]);
    line[cols] = BORDER;
  }
  for (int32_t at = 1; at < flood->length && flood->log[at].breaks < flood->breaks; at++) {
    for (int wall = 0; wall < 2; wall++) {
      WbPatch part = flood->log[at];
      part.cells &= wall ? tiles->walls[part.tile] : ~tiles->walls[part.tile];
      wb_fill_patch(tiles, part, marks + stride, stride, (Mark)(2 * part.breaks + wall));
    }
  }
  int32_t steps[] = {1, stride, -1, -stride};
  for (int children = 0; children < 1 << WB_DIRECTIONS; children++) {
    Label brood[WB_DIRECTIONS] = {0};
    for (int side = 0, count = 0; side < WB_DIRECTIONS; side++)
      if (children >> side & 1) brood[count++] = (Label)steps[side] << board->power_bits;
    memcpy(&board->broods[children], brood, sizeof brood);
  }
  return WB_OK;
}

// Slides the wave back to the end of the children, and makes room for the waves to come.
static WbStatus make_room(WbArena *arena, Queue *queue, size_t room) {
  size_t logged = (size_t)(queue->children - queue->begin), first = logged / sizeof(Label) + 1;
  size_t length = (size_t)(queue->tail - queue->head), size = first + 8 * length + room;
  size_t old_size = (size_t)(queue->end - (Label *)queue->begin);
  memmove((Label *)queue->begin + first, queue->head, length * sizeof(Label));
  Label *block = wb_grow(arena, queue->begin, old_size, size, sizeof(Label));
  if (!block) return WB_OUT_OF_MEMORY;
  *queue = (Queue){(uint8_t *)block, (uint8_t *)block + logged, block + first,
                   block + first + length, block + size};
  return WB_OK;
}

// Takes all power from each label that a later one of its wave outdid, so that it has no children.
static void drop_outdone(const Board *board, Label *head, const Label *tail) {
  Label power_mask = (1u << board->power_bits) - 1;
  for (; head < tail; head++) {
    Mark mark = board->marks[*head >> board->power_bits];
    if (mark >> 1 > (*head & power_mask)) *head = (*head & ~power_mask) | (mark & 1);
  }
}

// Follows the goal's best label, which is the last on that cell, back to the start.
static WbStatus count_back(WbArena *arena, const WbPuzzle *puzzle, const Queue *queue,
                           const Label *last, WbSolution *solution) {
  uint32_t *path = solution->path = WB_NEW(arena, uint32_t, solution->moves + 1);
  if (!path) return WB_OUT_OF_MEMORY;
  const int32_t steps[] = {1, puzzle->cols, -1, -puzzle->cols, 0};
  // `ahead` is how many labels, from the wanted one on, have their parents before `parent`.
  const uint8_t *parent = queue->children;
  int32_t ahead = (int32_t)(queue->tail - last), cell = puzzle->goal;
  int32_t unread = (int32_t)(queue->tail - queue->head);
  for (int32_t move = solution->moves; move > 0; move--) {
    path[move] = (uint32_t)cell;
    const uint8_t *from = parent;
    int32_t passed = 0;
    for (uint64_t eight; ahead - passed > 8 * 4; passed += __builtin_popcountll(eight))
      memcpy(&eight, parent -= 8, 8);
    while (passed < ahead) passed += __builtin_popcount(*--parent);
    uint32_t children = *parent;
    for (int32_t older = passed - ahead; older; older--) children &= children - 1;
    cell -= steps[__builtin_ctz(children)];
    ahead = unread += (int32_t)(from - parent) - passed;
  }
  path[0] = (uint32_t)cell;
  return WB_OK;
}

// Enters the cell `step` away if that is worth it, and returns the child's bit.
static inline uint32_t try_step(Mark *here, int32_t step, Label child, uint32_t power, bool night,
                                int side, Label **tail) {
  uint32_t mark = here[step];
  if (power <= mark) return 0;
  if (night && mark & 1) return 1 << WAIT;
  here[step] = (Mark)(power | (mark & 1));
  *(*tail)++ = child;
  return 1u << side;
}

// With branches, which is fastest where the processor can foresee them: in straight corridors.
static inline void advance_singly(const Board *board, Queue *queue, bool night) {
  Mark *marks = board->marks;
  int32_t stride = board->stride, bits = board->power_bits;
  Label right = 1u << bits, down = (Label)stride << bits;
  Label *head = queue->head, *end = queue->tail, *tail = end;
  uint8_t *log = queue->children;
  do {
    Mark *here = marks + (*head >> bits);
    Label paid = *head - (*here & 1);
    uint32_t power = 2 * (paid & (right - 1));
    uint32_t children = try_step(here, 1, paid + right, power, night, WB_RIGHT, &tail);
    children |= try_step(here, stride, paid + down, power, night, WB_DOWN, &tail);
    children |= try_step(here, -1, paid - right, power, night, WB_LEFT, &tail);
    children |= try_step(here, -stride, paid - down, power, night, WB_UP, &tail);
    if (night && children >> WAIT) *tail++ = *head;
    *log++ = (uint8_t)children;
  } while (++head < end);
  queue->head = head, queue->tail = tail, queue->children = log;
}

// All four neighbours at once and without a branch, for mazes and noise.
static void advance_abreast(const Board *board, Queue *queue) {
  Mark *marks = board->marks;
  int32_t stride = board->stride, bits = board->power_bits;
  Label *head = queue->head, *end = queue->tail, *tail = end;
  uint8_t *log = queue->children;
  do {
    Mark *here = marks + (*head >> bits);
    Label paid = *head - (*here & 1);
    Four power = (Four){0} + (int32_t)(2 * (paid & ((1u << bits) - 1)));
    Four around = {here[1], here[stride], here[-1], here[-stride]}, better = power > around;
    around ^= (around ^ power) & better & ~1;
    here[1] = (Mark)around[0];
    here[stride] = (Mark)around[1];
    here[-1] = (Mark)around[2];
    here[-stride] = (Mark)around[3];
    Two sides = (Two)(better & (Four){1, 2, 4, 8});
    uint64_t folded = sides[0] | sides[1];
    uint32_t children = (uint32_t)(folded | folded >> 32);
    Labels brood = board->broods[children] + paid;
    memcpy(tail, &brood, sizeof brood);
    tail += __builtin_popcount(children);
    *log++ = (uint8_t)children;
  } while (++head < end);
  queue->head = head, queue->tail = tail, queue->children = log;
}

WbStatus wb_search_waves(WbArena *arena, const WbTiles *tiles, const WbSweep *flood, int32_t k,
                         WbSolution *solution) {
  const WbPuzzle *puzzle = tiles->puzzle;
  Board board = {.power_bits = power_bits(k)};
  WB_TRY(lay_board(arena, tiles, flood, &board));
  Label *first = WB_NEW(arena, Label, 2);
  if (!first) return WB_OUT_OF_MEMORY;
  Mark *marks = board.marks;
  Label start = (Label)(puzzle->start + puzzle->start / puzzle->cols + board.stride);
  Label goal = (Label)(puzzle->goal + puzzle->goal / puzzle->cols + board.stride);
  Mark untouched = marks[goal];
  first[0] = start << board.power_bits | (Label)(k + 1);
  marks[start] = (Mark)(2 * (k + 1) + (marks[start] & 1));
  Queue queue = {(uint8_t *)first, (uint8_t *)first, first, first + 1, first + 2};
  size_t room = (size_t)wb_min(ROOM, wb_cell_count(puzzle));
  int32_t moves = 0, has_nights = puzzle->rule == WB_DAY_NIGHT;

  for (; marks[goal] == untouched; moves++) {
    ptrdiff_t length = queue.tail - queue.head;
    if (!length) return WB_OK;
    if (queue.end - queue.tail < 4 * length + 4) WB_TRY(make_room(arena, &queue, room));
    if (k > DROP) drop_outdone(&board, queue.head, queue.tail);
    if (moves & has_nights) advance_singly(&board, &queue, true);
    else if (length <= NARROW) advance_singly(&board, &queue, false);
    else advance_abreast(&board, &queue);
  }
  const Label *last = queue.tail - 1;
  while (*last >> board.power_bits != goal) last--;
  *solution = (WbSolution){true, moves, k + 1 - (marks[goal] >> 1) + (marks[goal] & 1)};
  return count_back(arena, puzzle, &queue, last, solution);
}
