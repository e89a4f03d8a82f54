import type { Random } from "../../base/support/random.ts";
import { CONSTRAINTS } from "../../problem/board.ts";
import { type Method, TICK } from "../method.ts";
import type { Pace } from "../pace.ts";
import type { LocalContext } from "./free-squares.ts";
import { cheaper, PermutationBoards, type Scored, scoredStep, swapInto } from "./permutation-boards.ts";
import { limitOption, Patience, patienceOption, restarting, type Try } from "./restarts.ts";

type Options = Record<"particles" | "inertia" | "own" | "social" | "patience" | "restarts", number>;

/** `velocity` has, for each row, the chance that its queen moves in the next flight. */
type Particle = { queens: Int32Array; velocity: Float64Array; best: Scored };

/** Swaps queens towards the particle's own best board and its leader's. Returns the number of swaps. */
function pull(
  { queens, velocity, best }: Particle,
  leader: Scored,
  options: Options,
  random: Random,
): number {
  const rowOf = new Int32Array(queens.length);
  for (let row = 0; row < queens.length; row++) rowOf[queens[row]] = row;
  let swaps = 0;
  for (let row = 0; row < queens.length; row++) {
    const own = queens[row] === best.queens[row] ? 0 : options.own * random.fraction();
    const social = queens[row] === leader.queens[row] ? 0 : options.social * random.fraction();
    velocity[row] = Math.min(1, options.inertia * velocity[row] + own + social);
    if (own + social === 0 || random.fraction() >= velocity[row]) continue;
    swapInto(queens, rowOf, row, (own > social ? best : leader).queens[row]);
    swaps++;
  }
  return swaps;
}

function* swarm(context: LocalContext<Options>, pace: Pace): Try {
  const { options, random, counters, traced } = context;
  const { n } = context.board;
  const boards = new PermutationBoards(context);
  const particles: Particle[] = [];
  while (particles.length < options.particles) {
    const queens = boards.draw();
    particles.push({ queens, velocity: new Float64Array(n), best: boards.score(queens.slice()) });
    counters.evaluations++;
    if (pace.isDueAfter(32 * n)) yield TICK;
  }
  const bestOf = (some: Particle[]) => some.map(({ best }) => best).reduce(cheaper);
  let record = bestOf(particles);
  const start = counters.restarts > 0 ? "The swarm has settled, so start again" : "Start";
  if (traced)
    yield scoredStep(record, `${start} from random boards. This is the best of ${particles.length}.`);

  for (
    const patience = new Patience(options.patience, record.cost);
    record.cost > 0;
    patience.addStep(record.cost)
  ) {
    if (patience.hasRunOut) return undefined;
    counters.iterations++;
    for (const [at, particle] of particles.entries()) {
      const leader = bestOf([
        particles.at(at - 1) ?? particle,
        particles[(at + 1) % particles.length],
        particle,
      ]);
      counters.moves += pull(particle, leader, options, random) + 1;
      boards.swapTwo(particle.queens);
      // A board that is as good replaces the best one, which lets the swarm drift across a plateau.
      particle.best = cheaper(boards.score(particle.queens.slice()), particle.best);
      counters.evaluations++;
      if (pace.isDueAfter(32 * n + 200)) yield TICK;
    }
    record = bestOf(particles);
    if (traced)
      yield scoredStep(record, `Flight ${counters.iterations}: the best board that a particle has found.`);
  }
  return record.queens;
}

const weight = (summary: string, value: number) =>
  ({ summary, type: "number", default: value, min: 0, max: 10 }) as const;

/**
 * Each particle is a permutation, which flies by swaps towards the best board that it has seen, and towards the
 * best that its two neighbours in a ring have seen. One random swap in each flight keeps the swarm from collapsing.
 */
export const particleSwarm: Method<Options> = {
  name: "particle-swarm",
  summary: "boards fly by swaps towards their own and their neighbours' best",
  revision: 1,
  maxSize: 10_000,
  can: { constraints: CONSTRAINTS, random: true, trace: true },
  options: {
    particles: { summary: "boards in the swarm", type: "integer", default: 20, min: 1, max: 1000 },
    inertia: { ...weight("the share of its velocity that a particle keeps", 0.5), max: 1 },
    own: weight("the pull of a particle's own best board", 2),
    social: weight("the pull of its neighbours' best board", 2),
    patience: patienceOption("flights", 500),
    restarts: limitOption("fresh starts before it gives up", { default: 20, min: 0 }),
  },
  run: restarting(swarm),
};
