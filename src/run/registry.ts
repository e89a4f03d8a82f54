import { NQueensError } from "../base/support/errors.ts";
import { quote } from "../base/support/text.ts";
import { construction } from "../methods/constructions/construction.ts";
import { kesri } from "../methods/constructions/kesri.ts";
import { rakhya } from "../methods/constructions/rakhya.ts";
import { backtracking } from "../methods/exhaustive/backtracking.ts";
import { batched } from "../methods/exhaustive/batched.ts";
import { bitmask } from "../methods/exhaustive/bitmask.ts";
import { branchAndBound } from "../methods/exhaustive/branch-and-bound.ts";
import { forwardChecking } from "../methods/exhaustive/forward-checking.ts";
import { bruteForce, permutations } from "../methods/exhaustive/generate-and-test.ts";
import { breadthFirst, dynamicProgramming } from "../methods/exhaustive/level-search.ts";
import { annealing } from "../methods/local/annealing.ts";
import { antColony } from "../methods/local/ant-colony.ts";
import { beam } from "../methods/local/beam.ts";
import { cuckoo } from "../methods/local/cuckoo.ts";
import { genetic } from "../methods/local/genetic.ts";
import { hillClimbing } from "../methods/local/hill-climbing.ts";
import { lasVegas } from "../methods/local/las-vegas.ts";
import { localSearch } from "../methods/local/local-search.ts";
import { minConflicts } from "../methods/local/min-conflicts.ts";
import { particleSwarm } from "../methods/local/particle-swarm.ts";
import type { Capabilities, Method, MethodFacts } from "../methods/method.ts";
import { exact, first } from "../solvers/completion/methods.ts";

const METHODS: readonly Method[] = [
  [construction, localSearch, batched, exact, first],
  [backtracking, bitmask, forwardChecking, permutations, bruteForce],
  [branchAndBound, breadthFirst, dynamicProgramming],
  [kesri, rakhya],
  [hillClimbing, annealing, beam, genetic, minConflicts, cuckoo],
  [antColony, particleSwarm, lasVegas],
].flat();

/** A method as data. */
export type MethodInfo = MethodDescription & { can: Required<Capabilities> };

const NO_CAPABILITIES: Required<Capabilities> = {
  constraints: [],
  rules: [],
  exhaustive: false,
  ordered: false,
  tree: false,
  trace: false,
  random: false,
  start: false,
};

/** Describes every built-in method, or only the one that is named. */
export function methods(only?: string): MethodInfo[] {
  const chosen = typeof only === "string" ? [findMethod(only)] : METHODS;
  return chosen.map((method) =>
    structuredClone({ ...describeMethod(method), can: { ...NO_CAPABILITIES, ...method.can } }),
  );
}

/** Lists the methods that pass a test, for a message that offers an alternative. */
export function methodNames(isFit: (method: Method) => boolean | undefined = () => true): string {
  return METHODS.filter(isFit)
    .map(({ name }) => name)
    .join(", ");
}

export function findMethod(name: string): Method {
  const method = METHODS.find((candidate) => candidate.name === name);
  if (method) return method;
  const letters = (text: string) =>
    String(text)
      .toLowerCase()
      .replace(/[^a-z]/g, "");
  const alike = METHODS.find((candidate) => letters(name).endsWith(letters(candidate.name)));
  const guess = alike ? ` Did you mean ${alike.name}?` : "";
  throw new NQueensError(
    "invalid-argument",
    `There is no method ${quote(name)}.${guess} The methods are ${methodNames()}, or a module's path.`,
    { option: "method" },
  );
}

export interface MethodDescription extends MethodFacts {
  /** A parallel method such as Rakhya's lists a group of related solutions, not all of them. */
  findsGroup: boolean;
}

export function describeMethod(method: Method): MethodDescription {
  const { name, summary, revision, maxSize, can, options, task } = method;
  return {
    name,
    summary,
    revision,
    maxSize,
    can,
    options,
    findsGroup: task !== undefined && !can.exhaustive,
  };
}
