import { hasCode, NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import type { BoardInput } from "../../problem/board.ts";
import { writeCheckpoint } from "../checkpoint/checkpoint.ts";
import { toCountable } from "../count.ts";
import { type CounterOptions, chooseCounter } from "../counters.ts";
import { saveStretch } from "../ledger/tally.ts";
import { type Connection, loadBullMq, withConnection } from "./connection.ts";
import { nameOf, requireBetween, type ServerOptions } from "./options.ts";
import { discardQueue } from "./queue.ts";
import { emptyTally, type Run } from "./records.ts";
import { disputeError, type RunStatus, statusOf } from "./status.ts";
import { Store } from "./store.ts";

const DEFAULT_JOB_SECONDS = 5;

/** A run shorter than this is not worth a warning that a restart would lose it. */
const PRECIOUS_SECONDS = 600;

/** What only the first submission sets, as named in a notice. */
const SETTINGS = [
  ["recheck", "recheck share"],
  ["jobSeconds", "job seconds"],
] as const;

export interface SubmitOptions extends ServerOptions, CounterOptions {
  /** The share of the jobs to count twice, from 0 (the default) to 1. */
  recheck?: number;
  /** The estimated work in one job, in seconds of one core. */
  jobSeconds?: number;
  /** Resumes a disputed run, counting the pieces in doubt again. */
  recount?: boolean;
}

function warnOfSettings(connection: Connection, run: Run): void {
  const { info } = connection;
  if (!info) connection.notice("This user may not run INFO, so the server's settings were not checked.");
  if (/^maxmemory_policy:(?!noeviction)/m.test(info)) {
    connection.notice("The server may evict keys, and lose work. Set its maxmemory-policy to noeviction.");
  }
  if (/^aof_enabled:0/m.test(info) && run.plan.work > PRECIOUS_SECONDS) {
    connection.notice("The server would lose work in a restart. Start it with --appendonly yes.");
  }
}

/** Starts the count of a board, or joins it, or resumes it if it was cancelled. Workers cut the jobs. */
export async function submit(
  given: BoardInput | string,
  options: SubmitOptions = {},
): Promise<RunStatus & { joined: boolean }> {
  checkOptions("submit", options);
  const name = nameOf(given);
  // A bad method is refused before the server is asked.
  if (typeof given !== "string") await chooseCounter(toCountable(given), options);
  const settings = {
    recheck: requireBetween("recheck", options.recheck ?? 0, 0, 1),
    jobSeconds: requireBetween("jobSeconds", options.jobSeconds ?? DEFAULT_JOB_SECONDS, 0.001, 600),
  };
  return withConnection(options, "fail", async (connection) => {
    const store = new Store(connection);
    const board = typeof given === "string" ? (await store.read(name)).board : toCountable(given);
    const counter = await chooseCounter(board, { method: options.method });
    const joined = !(await store.create(board, counter, settings));
    const found = await store.read(name);
    if (found.state === "disputed" && !options.recount) throw disputeError(found);
    if (found.state !== "disputed" && options.recount)
      connection.notice("No result is in dispute, so none is recounted.");
    if (found.state === "disputed" || found.state === "cancelled") await store.resume(found);
    for (const [key, words] of SETTINGS) {
      if ((options[key] ?? found[key]) === found[key]) continue;
      connection.notice(`The run keeps its ${words} of ${found[key]}, since it was already submitted.`);
    }
    if (options.method !== undefined && found.counter !== counter)
      connection.notice(`The run keeps its method, ${found.counter.name}, since it was already submitted.`);
    const snapshot = await store.snapshot(name);
    if (snapshot.run.state === "running") warnOfSettings(connection, snapshot.run);
    return { ...statusOf(snapshot), joined };
  });
}

/** Stops a run and keeps its finished work. Submitting it again resumes it. */
export async function cancel(given: BoardInput | string, options: ServerOptions = {}): Promise<RunStatus> {
  checkOptions("cancel", options);
  const name = nameOf(given);
  await loadBullMq();
  return withConnection(options, "fail", async (connection) => {
    const store = new Store(connection);
    const run = await store.read(name);
    await store.cancel(run);
    await discardQueue(connection, run.token);
    return statusOf(await store.snapshot(name));
  });
}

/** Deletes a run from the server, with its finished work. */
export async function remove(given: BoardInput | string, options: ServerOptions = {}): Promise<void> {
  checkOptions("remove", options);
  const name = nameOf(given);
  await loadBullMq();
  return withConnection(options, "fail", async (connection) => {
    const token = await new Store(connection).remove(name);
    if (token) await discardQueue(connection, token);
  });
}

/** Writes the finished work of a run, in any state, as a checkpoint. Gives the status at that moment. */
export async function exportCheckpoint(
  given: BoardInput | string,
  path: string,
  options: ServerOptions = {},
): Promise<RunStatus> {
  checkOptions("exportCheckpoint", options);
  const name = nameOf(given);
  const snapshot = await withConnection(options, "fail", (connection) =>
    new Store(connection).snapshot(name, { withLedger: true }),
  );
  // The sums stay apart, as on the server, so that an audit can recount one at a time.
  const runs = snapshot.subtotals.map(({ from, to, thirds }) =>
    saveStretch({ pass: "main", from, to, thirds: [thirds] }),
  );
  await writeCheckpoint(path, {
    ...emptyTally(snapshot.run).header,
    seconds: snapshot.seconds,
    runs,
  });
  // Only now, since a total that fails its check is mended from the export.
  try {
    return statusOf(snapshot);
  } catch (error) {
    if (!hasCode(error, "self-check")) throw error;
    throw new NQueensError(error.code, `${path} is written, but its total fails a check. ${error.message}`);
  }
}
