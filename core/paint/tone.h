#ifndef WB_TONE_H
#define WB_TONE_H

#include "wallbreak.h"

// Blue and orange are kept for none and one broken; the other hues go round.
static inline uint8_t wb_tone(WbShade shade, int32_t broken) {
  return (uint8_t)((int32_t)shade * 16 + (broken < 2 ? broken : 2 + (broken - 2) % (WB_HUES - 2)));
}

// An overlay with no tones and, if `numbered`, numbers that are all -1.
WbStatus wb_blank_overlay(WbArena *arena, WbWindow window, bool numbered, WbOverlay *overlay);

static inline WbWindow wb_whole_grid(const WbPuzzle *puzzle) {
  return (WbWindow){0, 0, puzzle->rows, puzzle->cols, 1};
}

#endif
