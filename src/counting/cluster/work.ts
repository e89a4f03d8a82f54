import { hostname } from "node:os";
import * as v from "valibot";
import { refuseValue } from "../../base/support/arguments.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { checkOptions } from "../../base/support/options.ts";
import { counted } from "../../base/support/text.ts";
import { toBoard } from "../../problem/board.ts";
import { Engine } from "../engine.ts";
import { chooseResources, type ResourceOptions } from "../resources.ts";
import { loadBullMq, withConnection } from "./connection.ts";
import { type RunName, requireBetween, runWords, type ServerOptions } from "./options.ts";
import { discardQueue } from "./queue.ts";
import { parseRun, type Run, workerName } from "./records.ts";
import { RunWorker, type WorkerSettings } from "./run-worker.ts";
import { disputeError } from "./status.ts";
import { Store } from "./store.ts";
import { sleep, tryBriefly } from "./waiting.ts";

const DEFAULT_LOCK_SECONDS = 15;

const LOOK_SECONDS = 1;

export interface WorkOptions extends ServerOptions, ResourceOptions {
  /** Returns once no run is unfinished, instead of waiting for more. */
  drain?: boolean;
  /** Names this worker in the status, and in a dispute. Default: the host's name and the process id. */
  name?: string;
  /** How long this worker may fall silent before its jobs go to others. */
  lockSeconds?: number;
}

function requireName(name: unknown): string {
  return v.is(workerName, name)
    ? name
    : refuseValue(["The name", "name"], "1 to 100 printable characters", name);
}

/** The smallest run that this version can count, so that a quick one does not wait behind one of years. */
async function chooseRun(store: Store): Promise<{ run?: Run; refusals: NQueensError[] }> {
  const refusals: NQueensError[] = [];
  for (const name of await store.names()) {
    const fields = await store.fields(name);
    if (fields.state !== "running") continue;
    try {
      return { run: parseRun(name, fields), refusals };
    } catch (error) {
      if (!(error instanceof NQueensError)) throw error;
      refusals.push(error);
    }
  }
  return { refusals };
}

/** Tidies up after the work on a run, and gives the dispute that ended it, if one did. */
async function review(store: Store, { name, token }: Run): Promise<NQueensError | undefined> {
  const fields = await store.fields(name);
  const state = fields.token === token ? fields.state : "gone";
  if (state === "running") return undefined;
  // This worker may have fed the queue after somebody else discarded it.
  await tryBriefly(discardQueue(store.connection, token));
  if (state === "disputed") return disputeError(parseRun(name, fields));
  store.connection.notice(
    `Left ${runWords(name)}: the run ${state === "complete" ? "is complete" : "was cancelled or removed"}.`,
  );
  return undefined;
}

function erasedError({ connection }: Store, { name }: Run): NQueensError {
  const why = "It was removed, or the server lost its data";
  return new NQueensError(
    "environment",
    `The unfinished run of ${runWords(name)} is gone from ${connection.label}. ${why}.`,
  );
}

/** Works on a run for as long as it is the one to choose. Gives an error if the run vanished meanwhile. */
async function serve(store: Store, run: Run, settings: WorkerSettings): Promise<NQueensError | undefined> {
  const worker = await RunWorker.begin(store, run, settings);
  const { threads, report } = settings.engine;
  const engines = (report.engines ?? [{ name: "cpu" }]).map(({ name }) =>
    name === "gpu" ? "the GPU" : counted(threads, "thread"),
  );
  store.connection.notice(`${settings.name} joins ${runWords(run.name)} with ${engines.join(" and ")}.`);
  try {
    do {
      await worker.tend();
      await worker.rest();
    } while ((await chooseRun(store)).run?.token === run.token);
    await worker.confirm();
    return (await store.isErased(run)) ? erasedError(store, run) : undefined;
  } finally {
    await worker.leave();
  }
}

/** Counts jobs of the server's runs until the signal aborts or, with `drain`, until none is unfinished. */
export async function work(options: WorkOptions = {}): Promise<void> {
  checkOptions("work", options);
  const name = requireName(options.name ?? `${hostname().slice(0, 80)}:${process.pid}`);
  const lockSeconds = requireBetween("lockSeconds", options.lockSeconds ?? DEFAULT_LOCK_SECONDS, 0.1, 3600);
  // Bad options are refused now, and not when the first run arrives.
  chooseResources(undefined, options);
  await loadBullMq();
  const resources = { engine: options.engine, threads: options.threads, memory: options.memory };
  if (options.engine === "gpu") {
    const engine = new Engine(undefined, { ...resources, signal: options.signal });
    (await engine.open({ board: toBoard(1), counter: "colour-split", pass: "main" })).close();
  }
  return withConnection(options, "wait", async (connection) => {
    const store = new Store(connection);
    const told = new Set<string>();
    const endings = new Map<RunName, NQueensError | undefined>();
    for (;;) {
      const { run, refusals } = await chooseRun(store);
      const faults = [...endings.values(), ...refusals].filter((fault) => fault !== undefined);
      if (options.drain && !run) {
        if (faults.length > 0) throw faults[0];
        if (endings.size === 0) connection.notice(`No run on ${connection.label} is unfinished.`);
        return;
      }
      const news = faults
        .map(({ message }) => message)
        .concat(run ? [] : `Waiting for a run on ${connection.label}.`);
      for (const text of news) if (!told.has(text) && told.add(text)) connection.notice(text);
      if (run) {
        const onNotice = resources.engine && connection.notice.bind(connection);
        const engine = new Engine(run, { ...resources, onNotice });
        const erased = await serve(store, run, { name, lockSeconds, engine });
        endings.set(run.name, (await review(store, run)) ?? erased);
      } else {
        await sleep(LOOK_SECONDS, options.signal);
      }
    }
  });
}
