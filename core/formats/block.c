// Tells the lines that hold a header or a grid from the prose that people copy along with them.
#include "formats/reader.h"

typedef struct {
  int32_t digits, drawn, others, words, tokens, lone_bits;
} Census;

static Census count_characters(const WbReader *reader, WbRow line) {
  Census census = {0};
  for (int32_t at = line.begin; at < line.end; at++) {
    uint8_t kind = WB_CLASS[reader->text[at]];
    census.digits += (kind & (WB_BIT | WB_DIGIT)) != 0;
    census.drawn += kind == WB_DRAWN;
    census.others += !kind;
    bool starts_token = kind != WB_SEPARATOR &&
                        (at == line.begin || WB_CLASS[reader->text[at - 1]] == WB_SEPARATOR);
    census.tokens += starts_token;
    census.lone_bits += starts_token && kind == WB_BIT &&
                        (at + 1 == line.end || WB_CLASS[reader->text[at + 1]] == WB_SEPARATOR);
    census.words += !kind && at > line.begin && !WB_CLASS[reader->text[at - 1]];
  }
  return census;
}

// Whether the next line is a clean row of the same width.
static bool matches_below(const WbReader *reader, WbRow line) {
  int32_t begin = wb_skip(reader, wb_line_end(reader, line.end), " \t\n");
  uint8_t classes;
  WbRow below = wb_measure_row(reader, begin, wb_line_end(reader, begin), &classes);
  return below.width == line.width && !(classes & WB_DIGIT) &&
         !count_characters(reader, below).others;
}

// A row with stray letters must stay a row, to be reported. Taken for prose, it would cut the grid
// short, so a line counts as data if most of it is, or if it has the shape of its neighbours.
static bool is_data(const WbReader *reader, WbRow line, int32_t width_above) {
  Census census = count_characters(reader, line);
  int32_t cells = census.digits + census.drawn, rest = line.width - cells;
  bool matches_above = line.width == width_above;
  if (census.lone_bits > 1 && census.lone_bits * 2 >= census.tokens) return true;
  // "# 2206", "### 1" and "1." are headings, not art.
  bool is_heading =
      census.drawn && census.digits && (reader->text[line.begin] == '#' || line.width < 4);
  if (is_heading && !matches_above) return false;
  if (!census.others || cells > rest * (census.words ? 3 : 1)) return true;
  return matches_above + matches_below(reader, line) + (cells >= rest) >= 2;
}

// Moves past a label such as "Input:" at the start of a line.
static int32_t skip_label(const WbReader *reader, int32_t begin, int32_t end) {
  for (int32_t at = begin; at < end && at < begin + 24; at++)
    if (reader->text[at] == ':') return at + 1;
  return begin;
}

// Whether a block is more than a number that belongs to a heading.
static bool holds_grid(const WbReader *reader) {
  if (reader->row_count != 1) return reader->row_count > 1;
  WbRow only = reader->rows[0];
  return only.width > 8 || wb_is_binary(reader, only) || !wb_is_digit(reader->text[only.begin]);
}

// Looking at millions of lines one by one takes seconds, so count them first.
static bool has_too_many_rows(const WbReader *reader) {
  if (reader->length < 2 * WB_MAX_CELLS) return false;
  int32_t rows = 0;
  for (int32_t at = 1; at < reader->length; at++)
    rows += reader->text[at] == '\n' && WB_CLASS[reader->text[at - 1]] & (WB_BIT | WB_DRAWN);
  return rows > WB_MOST_ROWS;
}

WbStatus wb_find_block(WbReader *reader) {
  if (has_too_many_rows(reader)) return WB_TOO_MANY_CELLS;
  int32_t above = WB_NONE;
  for (int32_t begin = 0, end; begin < reader->length; begin = end + 1) {
    begin = wb_skip(reader, begin, "\n");
    end = wb_line_end(reader, begin);
    uint8_t classes;
    WbRow line = wb_measure_row(reader, begin, end, &classes);
    // Rules under a heading or in a table count as blank.
    if (!line.width || wb_skip(reader, line.begin, "-=_~+:| \t") >= line.end) continue;

    int32_t width_above = reader->row_count ? reader->rows[reader->row_count - 1].width : 0;
    // A long row of the same width as the last needs no closer look.
    bool is_like_above = line.width > 64 && line.width == width_above;
    if (is_like_above || is_data(reader, line, width_above)) {
      WB_TRY(wb_add_row(reader, line));
      continue;
    }
    if (holds_grid(reader)) {
      wb_warn(reader, line.begin, (WbNote){.code = WB_IGNORED_BELOW});
      break;
    }
    if (above == WB_NONE) above = reader->row_count ? reader->rows[0].begin : line.begin;
    reader->row_count = 0;
    int32_t rest = skip_label(reader, line.begin, line.end);
    WbRow labelled = wb_measure_row(reader, rest, line.end, &classes);
    // One number after a label is a sample's number or a date, not a header.
    if (rest > line.begin && classes & WB_SEPARATOR && is_data(reader, labelled, 0) &&
        wb_skip(reader, rest, "0123456789 \t") >= line.end)
      WB_TRY(wb_add_row(reader, labelled));
  }
  if (!reader->row_count) return wb_fail(reader, above, (WbNote){.code = WB_NO_GRID});
  if (above != WB_NONE) wb_warn(reader, above, (WbNote){.code = WB_IGNORED_ABOVE});
  return WB_OK;
}
