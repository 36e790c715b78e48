// The numbers before the grid, in the order that the problem's template gives.
#include "formats/reader.h"

enum { MAX_FIELDS = 8 };

// The letters of the problem's header fields, in order. Array inputs have none of their own, and
// borrow the usual ones.
static int header_fields(const WbProblem *problem, char fields[MAX_FIELDS]) {
  const char *input = problem->input;
  if (*input != '%') input = problem->k_range == WB_K_FIXED ? "%R%C%*" : "%R%C%K%*";
  int count = 0;
  for (; input[0] != '%' || input[1] != '*'; input++)
    if (input[0] == '%') fields[count++] = input[1];
  return count;
}

static void set_field(WbReader *reader, WbHeader *header, char field, int64_t value, int32_t at) {
  if (field == 'R' || field == 'N') header->rows = value;
  if (field == 'C' || field == 'N') header->cols = value;
  if (field == 'K') reader->has_k = true, reader->k = value, reader->k_at = at;
  if (field == 'y') reader->has_ends = true, reader->start_at = at;
  if (field == 'Y') reader->goal_at = at;
  for (int end = 0; end < 4; end++)
    if (field == "yxYX"[end]) reader->ends[end] = value;
}

// Where line breaks were dropped outright, the header's last number runs into the first row. Finds
// the split that leaves exactly the promised cells.
static void unglue(WbReader *reader, WbHeader *header, char field, WbRow rest) {
  WbHeader tried = *header;
  int64_t value = 0;
  for (int32_t at = rest.begin; at < rest.begin + 6 && wb_is_digit(wb_peek(reader, at)); at++) {
    value = value * 10 + reader->text[at] - '0';
    rest.width--;
    set_field(reader, &tried, field, value, rest.begin);
    if (wb_check_size(tried.rows, tried.cols) != WB_OK || tried.rows * tried.cols != rest.width)
      continue;
    *header = tried;
    header->rest = (WbRow){at + 1, rest.end, rest.width};
    return;
  }
}

// A header may go on over several lines, but not into the grid. Lines of a start or a goal have two
// numbers, and may look like a row.
static bool is_grid_row(const WbReader *reader, const WbHeader *header, WbRow line) {
  if (reader->text[line.begin] == '0' && line.width > 1) return true;
  if (reader->problem->free_ends && wb_count_tokens(reader, line) == 2) return false;
  return line.width > 1 && line.width == header->cols && wb_is_binary(reader, line);
}

WbStatus wb_read_header(WbReader *reader, WbHeader *header) {
  char fields[MAX_FIELDS];
  int count = header_fields(reader->problem, fields);
  WbRow first = reader->rows[0], rest = {0};
  *header = (WbHeader){.at = first.begin};
  WbNote miscounted = {WB_HEADER_COUNT, .numbers = {wb_count_tokens(reader, first), count}};
  for (int field = 0; field < count; field++) {
    if (!rest.width) {
      if (header->lines == reader->row_count) return wb_fail(reader, first.begin, miscounted);
      rest = reader->rows[header->lines++];
      if (field && is_grid_row(reader, header, rest))
        return wb_fail(reader, first.begin, (WbNote){WB_HEADER_COUNT, .numbers = {field, count}});
    }
    int32_t at = rest.begin;
    int64_t value;
    if (!wb_scan_number(reader, &at, &value) || wb_token_end(reader, at, rest.end) != at)
      return wb_fail(reader, at,
                     (WbNote){WB_STRAY_CHARACTER, .numbers = {wb_code_point_at(reader, at)}});
    WbRow before = rest;
    set_field(reader, header, fields[field], value, rest.begin);
    rest =
        (WbRow){wb_skip_separators(reader, at, rest.end), rest.end, rest.width - (at - rest.begin)};
    header->rest = rest;
    if (field == count - 1 && reader->row_count == 1 && !rest.width) {
      unglue(reader, header, fields[field], before);
      if (!header->rest.width) set_field(reader, header, fields[field], value, before.begin);
    }
  }
  // More numbers on the header's line are the grid only if no rows follow.
  int32_t lines_below = reader->row_count - header->lines;
  if (header->rest.width && (lines_below > 1 || (lines_below && header->rest.width < 3)))
    return wb_fail(reader, first.begin, miscounted);
  WbStatus size = wb_check_size(header->rows, header->cols);
  return size == WB_OK ? WB_OK : wb_fail(reader, first.begin, (WbNote){.code = size});
}
