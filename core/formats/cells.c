// Turns the rows that were found into the puzzle's cells and ends.
#include <string.h>

#include "formats/reader.h"

enum { START = 2, GOAL, SKIP, STRAY };

typedef struct {
  uint8_t meaning[256];
  int32_t ends[2];
} Alphabet;

static void define(Alphabet *alphabet, const char *characters, uint8_t meaning) {
  for (; *characters; characters++) alphabet->meaning[(uint8_t)*characters] = meaning;
}

static bool is_art(const WbReader *reader) {
  int32_t lead = 0, begin = reader->rows[0].begin, end = reader->rows[reader->row_count - 1].end;
  for (int32_t at = begin; at < end && at < begin + 4096; at++)
    lead += (WB_CLASS[reader->text[at]] == WB_DRAWN) - wb_is_digit(reader->text[at]);
  return lead > 0;
}

static Alphabet choose_alphabet(const WbReader *reader) {
  Alphabet alphabet = {.ends = {WB_NONE, WB_NONE}};
  for (int byte = 0; byte < 256; byte++)
    alphabet.meaning[byte] = WB_CLASS[byte] == WB_SEPARATOR ? SKIP : STRAY;
  if (reader->is_map) {
    define(&alphabet, ".GS", WB_FLOOR);
    define(&alphabet, "@OTW", WB_WALL);
    return alphabet;
  }
  define(&alphabet, "Ss", START);
  define(&alphabet, "GgEe", GOAL);
  const char *floor_and_wall = is_art(reader) ? ".#" : reader->problem->zero_is_wall ? "10" : "01";
  alphabet.meaning[(uint8_t)floor_and_wall[0]] = WB_FLOOR;
  alphabet.meaning[(uint8_t)floor_and_wall[1]] = WB_WALL;
  return alphabet;
}

// What the writer of a stray character most likely meant.
static uint8_t likely_cell(const Alphabet *alphabet, uint8_t stray) {
  uint8_t meant = stray == 'O' || stray == 'o' ? '0' : stray == 'l' || stray == 'I' ? '1' : '.';
  return alphabet->meaning[meant] == WB_WALL;
}

static WbStatus report_character(WbReader *reader, int32_t at, WbStatus code) {
  if (wb_has_note(&reader->reading->warnings, code)) return WB_OK;
  return wb_fault(reader, at, (WbNote){code, .numbers = {wb_code_point_at(reader, at)}});
}

// A spreadsheet's blank cell. Skipping it would shift the rest of its row.
static bool is_empty_cell(const WbReader *reader, int32_t at) {
  uint8_t byte = reader->text[at];
  return (byte == ',' || byte == ';') && reader->text[at - 1] == byte;
}

// Takes every `step`th character. If each is a bit, the width says that the rest are separators.
static inline bool copy_bits(const WbReader *reader, WbRow row, int32_t step,
                             uint8_t *restrict cells) {
  if (row.end - row.begin != step * (row.width - 1) + 1) return false;
  const uint8_t *restrict text = reader->text + row.begin;
  uint8_t other = 0, floor = reader->problem->zero_is_wall ? '1' : '0';
  for (int32_t col = 0; col < row.width; col++) other |= cells[col] = text[step * col] ^ floor;
  return other <= 1;
}

static WbStatus fill_row(WbReader *reader, Alphabet *alphabet, int32_t index, uint8_t *cells) {
  WbRow row = reader->rows[index];
  int32_t cols = reader->cols, col = 0;
  bool may_be_bits = row.width == cols && alphabet->meaning['0'] != STRAY;
  if (may_be_bits && (copy_bits(reader, row, 1, cells) || copy_bits(reader, row, 2, cells)))
    return WB_OK;
  for (int32_t at = row.begin; at < row.end; at++) {
    uint8_t meaning = alphabet->meaning[reader->text[at]];
    if (meaning == SKIP && !is_empty_cell(reader, at)) continue;
    if (meaning >= SKIP) {
      WB_TRY(report_character(reader, at, WB_STRAY_CHARACTER));
      meaning = likely_cell(alphabet, reader->text[at]);
    } else if (meaning >= START) {
      int32_t *end = &alphabet->ends[meaning - START];
      if (*end != WB_NONE) WB_TRY(report_character(reader, at, WB_REPEATED_END));
      else if (col < cols) *end = index * cols + col;
      meaning = WB_FLOOR;
    }
    if (col < cols) cells[col] = meaning;
    col++;
  }
  if (col == cols) return WB_OK;
  if (col < cols) memset(cells + col, WB_FLOOR, (size_t)(cols - col));
  return wb_fault(reader, row.begin, (WbNote){WB_ROW_LENGTH, .numbers = {col, cols}});
}

static WbStatus place_ends(WbReader *reader, const int32_t marked[2], WbPuzzle *puzzle) {
  int32_t *ends[] = {&puzzle->start, &puzzle->goal};
  for (size_t end = 0; end < 2; end++) {
    int64_t row = reader->ends[2 * end], col = reader->ends[2 * end + 1];
    if (marked[end] != WB_NONE) {
      *ends[end] = marked[end];
    } else if (reader->has_ends) {
      if (row < 1 || row > puzzle->rows || col < 1 || col > puzzle->cols)
        return wb_fail(reader, end ? reader->goal_at : reader->start_at,
                       (WbNote){WB_END_OUTSIDE, .numbers = {row, col, puzzle->rows, puzzle->cols}});
      *ends[end] = (int32_t)((row - 1) * puzzle->cols + col - 1);
    } else if (marked[!end] != WB_NONE) {
      WB_TRY(wb_fault(reader, reader->rows[0].begin, (WbNote){.code = WB_MISSING_END}));
    } else if (reader->problem->free_ends) {
      wb_warn(reader, WB_NONE, (WbNote){.code = WB_ASSUMED_ENDS});
    }
  }
  return WB_OK;
}

WbStatus wb_fill_cells(WbReader *reader) {
  WB_TRY(wb_check_size(reader->row_count, reader->cols));
  int32_t count = reader->row_count * reader->cols;
  WbPuzzle *puzzle = &reader->reading->puzzle;
  *puzzle = (WbPuzzle){reader->row_count, reader->cols, WB_NEW(reader->arena, uint8_t, count),
                       .goal = count - 1, .rule = reader->problem->rule};
  if (!puzzle->cells) return WB_OUT_OF_MEMORY;
  Alphabet alphabet = choose_alphabet(reader);
  for (int32_t row = 0; row < puzzle->rows; row++)
    WB_TRY(fill_row(reader, &alphabet, row, puzzle->cells + (size_t)row * (size_t)puzzle->cols));
  return place_ends(reader, alphabet.ends, puzzle);
}
