// A plain bitmask backtracker for queens that also move as knights, without symmetry.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t all;

// `last` and `before` are the queens of the two rows above.
static uint64_t count(uint32_t columns, uint32_t left, uint32_t right, uint32_t last, uint32_t before) {
  if (columns == all) return 1;
  uint64_t total = 0;
  uint32_t knights = last << 2 | last >> 2 | before << 1 | before >> 1;
  for (uint32_t free = all & ~(columns | left | right | knights); free; free &= free - 1) {
    uint32_t bit = free & -free;
    total += count(columns | bit, (left | bit) << 1, (right | bit) >> 1, bit, last);
  }
  return total;
}

int main(int argc, char **argv) {
  all = (1u << (argc > 1 ? atoi(argv[1]) : 13)) - 1;
  printf("%llu\n", (unsigned long long)count(0, 0, 0, 0, 0));
}
