// The search table. The first row that serves a rule is that rule's default.
#include "search/search.h"

enum {
  BUDGET = 1 << WB_BUDGET,
  DAY_NIGHT = 1 << WB_DAY_NIGHT,
  FEWEST = 1 << WB_FEWEST,
  REGIONS = 1 << WB_REGIONS,
};

static const WbSearch SEARCHES[] = {
    {"layered", wb_layered, BUDGET | DAY_NIGHT, .frontier = WB_QUEUE},
    {"dominance", wb_dominance, BUDGET, .frontier = WB_QUEUE},
    {"level-swap", wb_level_swap, BUDGET, .frontier = WB_STACKS},
    {"each-wall", wb_each_wall, BUDGET, .frontier = WB_QUEUE, .one_break_only = true},
    {"a-star", wb_a_star, BUDGET, .frontier = WB_HEAP},
    {"zero-one", wb_zero_one, FEWEST, .frontier = WB_DEQUE},
    {"dijkstra", wb_dijkstra, FEWEST | BUDGET, .frontier = WB_HEAP},
    {"label-regions", wb_label_regions, REGIONS, .frontier = WB_QUEUE},

    {"flat-visited", wb_layered, BUDGET | DAY_NIGHT, .flaw = WB_FLAT_VISITED},
    {"plain-queue", wb_zero_one, FEWEST, .flaw = WB_PLAIN_QUEUE},
    {"goal-on-add", wb_layered, BUDGET | DAY_NIGHT, .flaw = WB_GOAL_ON_ADD},
    {"last-layer", wb_layered, BUDGET | DAY_NIGHT, .flaw = WB_LAST_LAYER},
    {"right-down", wb_zero_one, FEWEST, .frontier = WB_DEQUE, .flaw = WB_RIGHT_DOWN},
    {"layered-right-down", wb_layered, BUDGET | DAY_NIGHT, .flaw = WB_RIGHT_DOWN},
    {"ignore-night", wb_layered, DAY_NIGHT, .flaw = WB_IGNORE_NIGHT},
    {"long-wait", wb_layered, DAY_NIGHT, .flaw = WB_LONG_WAIT},
    {"double-count", wb_label_regions, REGIONS, .flaw = WB_DOUBLE_COUNT},
    {"no-modulo", wb_label_regions, REGIONS, .flaw = WB_NO_MODULO},
};

const WbSearch *wb_search(int32_t index) {
  return (size_t)index < sizeof SEARCHES / sizeof *SEARCHES ? &SEARCHES[index] : NULL;
}
