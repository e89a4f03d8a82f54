// A plain bitmask backtracker for queens on a torus, without symmetry.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static int n;
static uint32_t all;

static uint64_t count(uint32_t columns, uint32_t left, uint32_t right) {
  if (columns == all) return 1;
  uint64_t total = 0;
  for (uint32_t free = all & ~(columns | left | right); free; free &= free - 1) {
    uint32_t bit = free & -free, l = left | bit, r = right | bit;
    total += count(columns | bit, (l << 1 | l >> (n - 1)) & all, (r >> 1 | r << (n - 1)) & all);
  }
  return total;
}

int main(int argc, char **argv) {
  n = argc > 1 ? atoi(argv[1]) : 13;
  all = (1u << n) - 1;
  printf("%llu\n", (unsigned long long)count(0, 0, 0));
}
