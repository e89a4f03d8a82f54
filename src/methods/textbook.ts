import { kesri } from "./constructions/kesri.ts";
import { rakhya } from "./constructions/rakhya.ts";
import { backtracking } from "./exhaustive/backtracking.ts";
import { bitmask } from "./exhaustive/bitmask.ts";
import { forwardChecking } from "./exhaustive/forward-checking.ts";
import { bruteForce, permutations } from "./exhaustive/generate-and-test.ts";
import { annealing } from "./local/annealing.ts";
import { beam } from "./local/beam.ts";
import { cuckoo } from "./local/cuckoo.ts";
import { genetic } from "./local/genetic.ts";
import { hillClimbing } from "./local/hill-climbing.ts";
import { minConflicts } from "./local/min-conflicts.ts";
import type { Method } from "./method.ts";

/** The exhaustive searches, the constructions, then the local searches. */
export const TEXTBOOK_METHODS: readonly Method[] = [
  backtracking,
  bitmask,
  forwardChecking,
  permutations,
  bruteForce,
  kesri,
  rakhya,
  hillClimbing,
  annealing,
  beam,
  genetic,
  minConflicts,
  cuckoo,
];
