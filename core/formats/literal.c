// Array literals and lists of strings, as Python, JavaScript, Java and C write them.
#include <string.h>

#include "formats/reader.h"

static bool is_opener(uint8_t byte) { return byte == '[' || byte == '{' || byte == '('; }
static bool is_closer(uint8_t byte) { return byte == ']' || byte == '}' || byte == ')'; }
static bool is_quote(uint8_t byte) { return byte == '"' || byte == '\''; }

// Moves past what may stand between two rows: commas, comments and Java's "new int[]".
static int32_t skip_filler(const WbReader *reader, int32_t at) {
  for (;;) {
    at = wb_skip(reader, at, " \t\n,>");
    uint8_t first = wb_peek(reader, at), second = wb_peek(reader, at + 1);
    if (first == '#' || (first == '/' && second == '/')) {
      at = wb_line_end(reader, at);
    } else if (first == '/' && second == '*') {
      for (at += 3; at < reader->length; at++)
        if (reader->text[at - 1] == '*' && reader->text[at] == '/') break;
      at = wb_min(at + 1, reader->length);
    } else if (wb_starts_with(reader, at, "new int") && wb_peek(reader, at + 7) == '[') {
      at = wb_skip(reader, at + 7, "[]");
    } else {
      return at;
    }
  }
}

static bool starts_row(const WbReader *reader, int32_t at) {
  if (is_opener(wb_peek(reader, at)))
    return WB_CLASS[wb_peek(reader, wb_skip(reader, at + 1, " \t\n>\"'"))] & ~WB_SEPARATOR;
  if (!is_quote(wb_peek(reader, at))) return false;
  int32_t end = wb_skip(reader, at + 1, "01.#SGEsge ");
  return end > at + 1 && (is_quote(wb_peek(reader, end)) || end > at + 2);
}

// The offset of the first row: something row-like that directly follows an opening bracket.
static int32_t find_first_row(const WbReader *reader, int32_t *opener) {
  uint8_t brackets = 0;
  for (int32_t at = 0; at < reader->length; at++) {
    uint8_t byte = reader->text[at];
    brackets |= (byte == '[') | (byte == '{') | (byte == '(');
  }
  for (int32_t at = 0; brackets && at < reader->length;) {
    *opener = at;
    if (!is_opener(reader->text[at++])) continue;
    at = skip_filler(reader, at);
    // A quote after a parenthesis is a call's argument, not a list.
    bool is_argument = reader->text[*opener] == '(' && is_quote(wb_peek(reader, at));
    if (!is_argument && starts_row(reader, at)) return at;
  }
  return WB_NONE;
}

// Finds `name = 3` or `"name": 3` in [at, end).
static void find_named_k(WbReader *reader, const char *name, int32_t at, int32_t end) {
  for (; at < end && !reader->has_k; at++) {
    if (!wb_starts_with(reader, at, name) || wb_is_letter(wb_peek(reader, at - 1))) continue;
    int32_t value = reader->k_at = wb_skip(reader, at + (int32_t)strlen(name), " \t\n\"'=:");
    reader->has_k = wb_scan_number(reader, &value, &reader->k);
  }
}

static WbStatus read_surroundings(WbReader *reader, int32_t begin, int32_t end) {
  const WbProblem *problem = reader->problem;
  const char *names[] = {problem->k_name ? problem->k_name : "k", "health"};
  for (int name = 0; name < (problem->k_range == WB_K_FIXED ? 2 : 1); name++) {
    find_named_k(reader, names[name], end, reader->length);
    find_named_k(reader, names[name], 0, begin);
  }
  // A judge's test box gives the budget with no name, after the grid.
  int32_t after = wb_skip(reader, end, " \t\n,>");
  if (!reader->has_k && problem->k_range != WB_K_FIXED) {
    reader->k_at = after;
    reader->has_k = wb_scan_number(reader, &after, &reader->k);
  }
  if (reader->has_k) {
    int32_t rest = wb_skip(reader, reader->k_at + 1, "0123456789");
    if (wb_peek(reader, rest) == '.' && wb_is_digit(wb_peek(reader, rest + 1)))
      return wb_fail(reader, rest, (WbNote){WB_BAD_K, .numbers = {problem->k_offset}});
    end = wb_max(end, rest);
  }

  int32_t first = wb_skip(reader, 0, " \t\n>");
  bool k_leads = reader->has_k && reader->k_at < wb_line_end(reader, first);
  if (wb_line_end(reader, first) < begin && !k_leads)
    wb_warn(reader, first, (WbNote){.code = WB_IGNORED_ABOVE});
  int32_t below = wb_skip(reader, end, " \t\n>,;)}]`\"'");
  if (below < reader->length) wb_warn(reader, below, (WbNote){.code = WB_IGNORED_BELOW});
  return WB_OK;
}

WbStatus wb_find_literal(WbReader *reader) {
  int32_t begin = 0, at = find_first_row(reader, &begin);
  if (at == WB_NONE) return WB_NO_GRID;
  for (; !is_closer(wb_peek(reader, at)); at = skip_filler(reader, at + 1)) {
    if (at >= reader->length) return wb_fail(reader, begin, (WbNote){.code = WB_UNCLOSED_ARRAY});
    uint8_t open = reader->text[at], classes;
    if (!is_opener(open) && !is_quote(open))
      return wb_fail(reader, at,
                     (WbNote){WB_STRAY_CHARACTER, .numbers = {wb_code_point_at(reader, at)}});
    int32_t row_begin = ++at;
    for (; at < reader->length; at++) {
      uint8_t byte = reader->text[at];
      if (is_quote(open) ? byte == open : is_closer(byte) || is_opener(byte)) break;
    }
    if (at == reader->length || is_opener(reader->text[at]))
      return wb_fail(reader, row_begin - 1, (WbNote){.code = WB_UNCLOSED_ARRAY});
    WB_TRY(wb_add_row(reader, wb_measure_row(reader, row_begin, at, &classes)));
  }
  reader->cols = wb_usual_width(reader->rows, reader->row_count);
  if (reader->problem->layout != WB_ARRAY && reader->problem->layout != WB_ROOMY_ARRAY)
    wb_warn(reader, WB_NONE,
            (WbNote){WB_OTHER_LAYOUT, .numbers = {reader->row_count, reader->cols}});
  return read_surroundings(reader, begin, at + 1);
}
