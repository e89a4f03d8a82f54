import { randomBytes } from "node:crypto";
import * as v from "valibot";
import { NQueensError } from "../../base/support/errors.ts";
import { limits } from "../../base/support/limits.ts";
import { type Board, isConstrained } from "../../problem/board.ts";
import type { Counter } from "../../solvers/counter.ts";
import type { Range, Subtotal } from "../ledger/ledger.ts";
import type { Connection } from "./connection.ts";
import { nameOf, RUN_NAME, type RunName, runWords, sizeIn } from "./options.ts";
import * as records from "./records.ts";
import { type Job, parseRun, parseStored, type Run, type WorkerReport } from "./records.ts";
import { INDEX_KEY, KEY_COUNT, keysOf, type ScriptName, sourceOf } from "./scripts.ts";

export interface Snapshot {
  run: Run;
  /** The time that the run has spent running. */
  seconds: number;
  /** The pieces that are not in the ledger. */
  unfinished: Range[];
  subtotals: Subtotal[];
  workers: WorkerReport[];
}

export interface JobResult {
  job: Job;
  thirds: bigint;
  worker: string;
  /** Another worker once held this job and may wake at any time, so its receipt is kept for good. */
  wasRedelivered: boolean;
}

type Argument = string | number;

const newToken = () => randomBytes(8).toString("hex");

const texts = v.array(v.string());

/** The runs on one server, one for each board. */
export class Store {
  readonly connection: Connection;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  /** By rising size. */
  async names(): Promise<RunName[]> {
    const members = await this.connection.ask(() => this.connection.redis.smembers(INDEX_KEY));
    const sizes = Array.from({ length: limits.countSize + 1 }, (_, n) => n).filter((n) =>
      members.includes(`${n}`),
    );
    const names = [...sizes, ...members.filter((name) => RUN_NAME.test(name)).sort()];
    return names.sort((one, other) => sizeIn(one) - sizeIn(other));
  }

  /** Unchecked, and empty if there is no such run. */
  fields(name: RunName): Promise<Record<string, string>> {
    return this.connection.ask(() => this.connection.redis.hgetall(keysOf(name)[1]));
  }

  async read(name: RunName): Promise<Run> {
    return this.#parse(name, await this.fields(name));
  }

  async snapshot(name: RunName, { withLedger = false } = {}): Promise<Snapshot> {
    const shape = v.tuple([texts, v.number(), texts, texts, texts, texts]);
    const reply = await this.#call("snapshot", name, Number(withLedger));
    const [flat, now, todo, open, ledger, workers] = parseStored(name, "snapshot", shape, reply);
    const run = this.#parse(
      name,
      Object.fromEntries(flat.flatMap((name, at) => (at % 2 ? [] : [[name, flat[at + 1]]]))),
    );
    return {
      run,
      seconds: (run.elapsed + (run.state === "running" ? Math.max(0, now - run.since) : 0)) / 1000,
      unfinished: [
        ...parseStored(name, "list of pieces to do", v.array(records.range(run.pieces)), todo),
        ...new Map(this.#jobs(run, open).map((job) => [job.from, job])).values(),
      ],
      subtotals: parseStored(name, "ledger", v.array(records.subtotal(run.pieces)), ledger),
      workers: parseStored(name, "list of workers", v.array(records.workerReport), workers),
    };
  }

  /** False if this board already has a run, which is then left as it is. */
  async create(
    board: Board,
    counter: Counter,
    settings: Pick<Run, "jobSeconds" | "recheck">,
  ): Promise<boolean> {
    const name = nameOf(board);
    const formats = {
      format: records.RUN_FORMAT,
      pieceFormat: counter.pieceFormat,
      pieces: records.planOf(board, counter).pieces,
      ...(isConstrained(board) && { board: JSON.stringify(board) }),
    };
    const fields = Object.entries({ ...formats, ...settings, token: newToken() });
    return (await this.#call("create", name, name, ...fields.flat())) === 1;
  }

  async resume({ name, token, state }: Run): Promise<void> {
    await this.#call("resume", name, token, state, newToken());
  }

  async cancel({ name, token }: Run): Promise<void> {
    await this.#call("cancel", name, token);
  }

  /** Works on a damaged run too. Gives the run's token, if it had a proper one. */
  async remove(name: RunName): Promise<string | undefined> {
    const reply = await this.#call("remove", name, name);
    const [deleted, token] = parseStored(name, "record", v.tuple([v.number(), v.string()]), reply);
    if (deleted === 0) throw this.#missing(name);
    return v.is(records.token, token) ? token : undefined;
  }

  /** Whether the run is gone from the server, and did not go because it was complete. Ask before `signOff`. */
  async isErased({ name }: Run): Promise<boolean> {
    return (await this.#call("erased", name, name)) === 1;
  }

  /** The next pieces to be cut into jobs, if any, and the number of jobs that are open. */
  async frontier({ name, pieces }: Run): Promise<{ next: Range | null; openJobs: number }> {
    const [, , todo, open] = keysOf(name);
    const { redis } = this.connection;
    const [next, openJobs] = await this.connection.ask(() =>
      Promise.all([redis.lindex(todo, 0), redis.zcard(open)]),
    );
    return {
      next: parseStored(name, "list of pieces to do", v.nullable(records.range(pieces)), next),
      openJobs,
    };
  }

  /** Opens a job for each of the ascending `ends`, or none if `from` is no longer the next piece. */
  async cut(run: Run, from: number, ends: readonly number[]): Promise<Job[]> {
    return this.#jobs(run, await this.#call("cut", run.name, run.token, from, ...ends));
  }

  async overdue(run: Run, seconds: number): Promise<Job[]> {
    return this.#jobs(run, await this.#call("overdue", run.name, run.token, Math.round(seconds * 1000)));
  }

  async record({ name, token }: Run, { job, thirds, worker, wasRedelivered }: JobResult): Promise<void> {
    await this.#call("record", name, token, job.id, String(thirds), worker, Number(wasRedelivered));
  }

  /** Lists a worker in the run's status for the next `seconds`. */
  async announce({ name, token }: Run, id: string, report: WorkerReport, seconds: number): Promise<void> {
    await this.#call("announce", name, token, id, Math.round(seconds * 1000), JSON.stringify(report));
  }

  /** Not through `ask`, since a worker signs off after its signal has aborted. */
  async signOff({ name }: Run, id: string): Promise<void> {
    await this.connection.redis.hdel(keysOf(name)[KEY_COUNT - 1], id);
  }

  #call(script: ScriptName, name: RunName, ...values: Argument[]): Promise<unknown> {
    const { redis } = this.connection;
    const command = `nqueens_${script}`;
    if (!(command in redis)) redis.defineCommand(command, { numberOfKeys: KEY_COUNT, lua: sourceOf(script) });
    const commands = redis as unknown as Record<string, (...values: Argument[]) => Promise<unknown>>;
    return this.connection.ask(() => commands[command](...keysOf(name), ...values));
  }

  #jobs({ name, pieces }: Run, ids: unknown): Job[] {
    return parseStored(name, "list of open jobs", v.array(records.job(pieces)), ids);
  }

  #parse(name: RunName, fields: Record<string, string>): Run {
    if (Object.keys(fields).length === 0) throw this.#missing(name);
    return parseRun(name, fields);
  }

  #missing(name: RunName): NQueensError {
    return new NQueensError(
      "invalid-argument",
      `There is no run of ${runWords(name)} on ${this.connection.label}.`,
    );
  }
}
