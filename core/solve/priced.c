// Looks for the price of a wall at which the cheapest route breaks about k of them, since that is
// where the bound is tightest. The answer does not depend on the prices, only the time.
#include <math.h>

#include "solve/fast.h"
#include "solve/prices.h"

enum {
  MOST_PRICINGS = 12,
  FINE = 12,    // a low price is in twelfths of a move, so that halves and thirds are exact
  COARSE = 64,  // from here on it is in whole moves
  STRIDE = 256, // the most that a price is multiplied or divided by at once
  FAR_OVER = 8, // times k
};

// What a pricing found.
typedef struct {
  bool is_known;
  double price;
  int32_t moves, breaks;
} Quote;

typedef struct {
  WbStates states;
  int32_t k, straight;
  WbPricing pricings[2];
  double bounds[2];   // from each of those, on the answer
  Quote over, within; // the nearest prices whose routes break more than k walls, and no more
  bool is_stuck;      // the last price found no route that was new
  bool has_walked;
} Market;

static WbPrice in_whole_numbers(double price) {
  if (price >= COARSE) return (WbPrice){1, (int32_t)fmin(price + 0.5, INT32_MAX)};
  if (price * 3 >= 1) return (WbPrice){FINE, (int32_t)(price * FINE + 0.5)};
  return (WbPrice){(int32_t)fmin(4 / price + 0.5, WB_MAX_CELLS), 4};
}

static double best_bound(const Market *market) {
  return fmax(market->bounds[0], market->bounds[1]);
}

// The moves that k breaks would give, on the line between the two routes. No price bounds higher.
static double on_chord(const Market *market) {
  Quote over = market->over, within = market->within;
  if (!over.is_known) return within.moves;
  double share = (double)(market->k - within.breaks) / (over.breaks - within.breaks);
  return within.moves - share * (within.moves - over.moves);
}

// Breaks fall about as a power of the price, except where many walls save the same. There, the
// price at which the two routes cost the same is exact.
static double next_price(const Market *market) {
  Quote over = market->over, within = market->within;
  double wanted = market->k + 0.5;
  if (!over.is_known || !within.is_known) {
    Quote only = over.is_known ? over : within;
    double excess = (only.breaks + 0.5) / wanted, least = market->is_stuck ? 16 : 1.5;
    double factor = fmin(STRIDE, fmax(least, fmax(excess * excess, 1 / (excess * excess))));
    return over.is_known ? only.price * factor : only.price / factor;
  }
  double level = (double)(within.moves - over.moves) / (over.breaks - within.breaks);
  if (market->is_stuck || !within.breaks) return level;
  double share = (1 / wanted - 1.0 / over.breaks) / (1.0 / within.breaks - 1.0 / over.breaks);
  double low = sqrt(over.price), root = low + share * (sqrt(within.price) - low);
  return root * root;
}

// Prices the walls in place of the pricing whose bound is weaker.
static bool ask(Market *market, WbPrice price) {
  int weaker = market->bounds[1] < market->bounds[0];
  WbPricing *pricing = &market->pricings[weaker];
  const WbStates *states = &market->states;
  pricing->price = price;
  if (!wb_price_walls(states, market->k, pricing)) {
    pricing->beyond = 0;
    return false;
  }
  int32_t start = states->field.start, state = start << states->nights;
  int32_t spare = market->k - states->field.kinds[start] + wb_is_paid(states, state);
  market->bounds[weaker] = (double)wb_cost_of_moves(pricing, state, spare) / price.move;
  Quote *side = pricing->breaks > market->k ? &market->over : &market->within;
  market->is_stuck = side->is_known && side->breaks == pricing->breaks;
  *side = (Quote){true, (double)price.wall / price.move, pricing->moves, pricing->breaks};
  // No route is shorter, and none as short breaks fewer walls.
  if (side == &market->within && best_bound(market) > pricing->moves - 1) market->k = side->breaks;
  return true;
}

// Whether the price has a long way to rise, as in corridors, where each wall saves a whole one.
static bool is_far_over(const Market *market) {
  if (market->within.is_known || market->has_walked || !market->k) return false;
  return market->is_stuck || market->over.breaks > FAR_OVER * market->k;
}

// The route at an endless price, if there is one, for a fraction of a pricing's time.
static WbStatus ask_on_foot(WbArena scratch, const WbPuzzle *puzzle, Market *market) {
  WbSolution on_foot = {0};
  market->has_walked = true;
  WB_TRY(wb_find_footpath(scratch, puzzle, &on_foot));
  if (on_foot.reachable) market->within = (Quote){true, INFINITY, on_foot.moves, 0};
  return WB_OK;
}

static bool is_untried(const Market *market, WbPrice price) {
  double asked = (double)price.wall / price.move;
  return asked > market->over.price && (!market->within.is_known || asked < market->within.price);
}

// Whether a search is likely to cost less than another pricing. Along a route that fills much of
// the grid, any doubt is dear. The shares are measured.
static bool is_close(const Market *market) {
  double bound = best_bound(market);
  double leeway = 16 * bound < market->states.field.places ? (bound - market->straight) / 4 : 0;
  return market->within.is_known && on_chord(market) - bound < 1 + leeway;
}

// The answer is seldom far above the chord, and a low ceiling keeps the labels few.
static WbStatus search(WbArena scratch, const Market *market, int32_t most_labels,
                       WbSolution *solution, bool *is_whole) {
  double lowest = on_chord(market), margin = lowest - best_bound(market) + 2;
  for (WbBounds bounds = {market->pricings, market->k, 0, most_labels};; margin *= 4) {
    bounds.most_moves = (int32_t)fmin(lowest + margin, market->within.moves);
    WB_TRY(wb_search_within(scratch, &market->states, bounds, solution, is_whole));
    if (solution->reachable || !*is_whole) return WB_OK;
  }
}

// A cheapest route that breaks just k walls is a best one.
static void take_route(const Market *market, WbSolution *solution) {
  int32_t *places = market->states.room, moves = market->within.moves;
  for (int32_t at = 0; at <= moves; at++)
    places[at] = wb_cell_of(&market->states.field, places[at]);
  *solution = (WbSolution){true, moves, market->k, (uint32_t *)places};
}

// The room is taken last and anew for each pricing, so that a footpath can borrow its memory.
static WbStatus take_room(WbArena *arena, WbStates *states) {
  states->room = WB_NEW(arena, int32_t, (states->field.places << states->nights) + WB_SPARE_ROOM);
  return states->room ? WB_OK : WB_OUT_OF_MEMORY;
}

static WbStatus open_market(WbArena *arena, const WbPuzzle *puzzle, int32_t k, Market *market) {
  *market = (Market){.k = k, .bounds = {-INFINITY, -INFINITY}};
  market->straight = wb_manhattan(puzzle, puzzle->start, puzzle->goal);
  WbStates *states = &market->states;
  WB_TRY(wb_lay_field(arena, puzzle, &states->field));
  states->nights = puzzle->rule->has_nights;
  states->marks = WB_NEW(arena, uint8_t, states->field.places);
  for (WbPricing *pricing = market->pricings; pricing < market->pricings + 2; pricing++) {
    pricing->costs = WB_NEW(arena, int32_t, states->field.places << states->nights);
    if (!pricing->costs || !states->marks) return WB_OUT_OF_MEMORY;
  }
  return WB_OK;
}

WbStatus wb_search_priced(WbArena scratch, const WbPuzzle *puzzle, int32_t k, int32_t most_labels,
                          WbSolution *solution, bool *is_whole) {
  Market market;
  WB_TRY(open_market(&scratch, puzzle, k, &market));
  WbPrice price = in_whole_numbers((market.straight + 1.0) / (k + 1) / 4);
  *is_whole = false;
  for (int asked = 0; asked < MOST_PRICINGS && is_untried(&market, price); asked++) {
    WbArena rest = scratch;
    WB_TRY(take_room(&rest, &market.states));
    if (!ask(&market, price)) break;
    // No best route enters a cell twice, or waits more than once in each.
    *is_whole = best_bound(&market) > 2.0 * wb_cell_count(puzzle);
    if (market.within.is_known && market.within.breaks == market.k) {
      *is_whole = true;
      take_route(&market, solution);
    } else if (is_close(&market)) {
      double few = fmin(most_labels, wb_cell_count(puzzle) / 4.0 + 2 * best_bound(&market));
      WB_TRY(search(rest, &market, (int32_t)few, solution, is_whole));
    }
    if (*is_whole) return WB_OK;
    if (is_far_over(&market)) WB_TRY(ask_on_foot(scratch, puzzle, &market));
    price = in_whole_numbers(next_price(&market));
  }
  if (!market.within.is_known) return WB_OK;
  WB_TRY(take_room(&scratch, &market.states));
  return search(scratch, &market, most_labels, solution, is_whole);
}
