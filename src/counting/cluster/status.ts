import { hasCode, NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { type BoardInput, type ConstraintsField, constraintsField } from "../../problem/board.ts";
import type { Shape } from "../../problem/problem.ts";
import type { CounterName } from "../../solvers/counter.ts";
import { compareWithEstimate } from "../ledger/likely-total.ts";
import { shapeOf, totalOf } from "../ledger/totals.ts";
import { withConnection } from "./connection.ts";
import { nameOf, type RunName, runWords, type ServerOptions, sizeIn } from "./options.ts";
import { emptyTally, type Run } from "./records.ts";
import { type Snapshot, Store } from "./store.ts";
import { sleep } from "./waiting.ts";

export interface WorkerStatus {
  name: string;
  threads: number;
  /** The jobs that it has finished since it joined this run. */
  jobs: number;
}

export interface RunStatus extends Shape, ConstraintsField {
  /** Names the run: an empty board's size, or else the size with a digest of the board. */
  name: string;
  /** Null if the run is unreadable. */
  counter: CounterName | null;
  /** `disputed`: two results disagreed. `unreadable`: the run is damaged, or from another version. */
  state: "running" | "complete" | "cancelled" | "disputed" | "unreadable";
  /** Why the run is disputed or unreadable. */
  reason: string | null;
  /** Null until the run is complete. */
  count: bigint | null;
  /** The share of the estimated work that is done, from 0 to 1. */
  fraction: number;
  /** The share that the present workers count in a second. Null until one has finished a job. */
  rate: number | null;
  secondsLeft: number | null;
  /** The time that the run has spent running, with or without workers. */
  seconds: number;
  /** How many repeated results were compared with the first, and agreed. */
  compared: number;
  workers: WorkerStatus[];
}

const POLL_SECONDS = 0.25;

/** Does not take the server's word that the run is complete. */
function checkedTotal({ run, subtotals }: Snapshot): bigint {
  const tally = emptyTally(run);
  for (const subtotal of subtotals) tally.ledgers.main.add(subtotal);
  if (tally.missing("main").length === 0) return totalOf(tally, {});
  const fault = `The ledger of ${runWords(run.name)} on the server has a gap`;
  throw new NQueensError("self-check", `${fault}, so the total is withheld.`);
}

export function statusOf(snapshot: Snapshot): RunStatus {
  const { run, seconds, unfinished } = snapshot;
  const workers = run.state === "running" ? snapshot.workers : [];
  const workLeft = unfinished.reduce((work, range) => work + run.plan.workOf(range), 0);
  const shareLeft = workLeft > 0 ? Math.min(1, workLeft / run.plan.work) : 0;
  const rate = workers.reduce((sum, worker) => sum + worker.rate, 0) / (1 + run.recheck) || null;
  return {
    ...shapeOf(run.board),
    ...constraintsField(run.board),
    name: `${run.name}`,
    counter: run.counter.name,
    state: run.state,
    reason: run.dispute ?? null,
    count: run.state === "complete" ? checkedTotal(snapshot) : null,
    // Rounded, or the sums' last bits would show as progress before any job is done.
    fraction: Number((1 - shareLeft).toFixed(12)),
    rate,
    secondsLeft: rate && shareLeft / rate,
    seconds,
    compared: run.compared,
    workers: workers
      .map(({ name, threads, jobs }) => ({ name, threads, jobs }))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
  };
}

/** One run that cannot be read must not hide the others. */
async function readStatus(store: Store, name: RunName): Promise<RunStatus> {
  try {
    return statusOf(await store.snapshot(name));
  } catch (error) {
    if (!hasCode(error, "unsupported", "invalid-input", "self-check")) throw error;
    const unknown = { count: null, fraction: 0, rate: null, secondsLeft: null, seconds: 0, compared: 0 };
    return {
      n: sizeIn(name),
      name: `${name}`,
      counter: null,
      state: "unreadable",
      reason: error.message,
      ...unknown,
      workers: [],
    };
  }
}

function skipRemoved(error: unknown): [] {
  if (hasCode(error, "invalid-argument")) return [];
  throw error;
}

/** The status of every run on the server in order of size, or of the run of the size, board or name `n` alone. */
export async function status(
  options: ServerOptions & { n?: BoardInput | string } = {},
): Promise<RunStatus[]> {
  checkOptions("status", options);
  const only = options.n === undefined ? undefined : nameOf(options.n);
  return withConnection(options, "fail", async (connection) => {
    const store = new Store(connection);
    if (only !== undefined) return [await readStatus(store, only)];
    const statuses = await Promise.all(
      (await store.names()).map((name) => readStatus(store, name).catch(skipRemoved)),
    );
    return statuses.flat();
  });
}

export function disputeError({ name, dispute }: Run): NQueensError {
  const remedy = `Retire the faulty machine, then run \`nqueens cluster submit ${name} --recount\`.`;
  return new NQueensError("self-check", `The run of ${runWords(name)} is stopped. ${dispute} ${remedy}`);
}

export interface WaitOptions extends ServerOptions {
  onProgress?(status: RunStatus): void;
}

/** Waits for a run's total, through any restarts of the server. */
export async function wait(board: BoardInput | string, options: WaitOptions = {}): Promise<bigint> {
  checkOptions("wait", options);
  const name = nameOf(board);
  return withConnection(options, "wait", async (connection) => {
    const store = new Store(connection);
    for (;;) {
      const snapshot = await store.snapshot(name);
      const status = statusOf(snapshot);
      options.onProgress?.(status);
      if (status.count !== null) {
        if (options.onNotice) await compareWithEstimate(snapshot.run.board, status.count, options);
        return status.count;
      }
      if (status.state === "disputed") throw disputeError(snapshot.run);
      if (status.state === "cancelled") {
        const remedy = `\`nqueens cluster submit ${name}\` resumes it`;
        throw new NQueensError("environment", `The run of ${runWords(name)} was cancelled. ${remedy}.`);
      }
      // A snapshot lists every open job, so a large run is asked less often.
      await sleep(POLL_SECONDS + snapshot.unfinished.length / 1000, options.signal);
    }
  });
}
