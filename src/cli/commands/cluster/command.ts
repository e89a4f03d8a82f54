import { Option } from "@commander-js/extra-typings";
import { cancel, exportCheckpoint, remove, status, submit, wait, work } from "../../../cluster.ts";
import type { Board, RunStatus } from "../../../internal.ts";
import { limits, NQueensError, PIECE_COUNTERS, shapeWords } from "../../../internal.ts";
import { readOneBoard } from "../../board-argument.ts";
import { addBoardFlags, type BoardFlags, hasRuleFlags } from "../../board-flags.ts";
import { jsonFlag, threadsFlag } from "../../flags.ts";
import { examples, newCommand } from "../../help.ts";
import { exitOnInterrupt, interruptSignal } from "../../interrupt.ts";
import { jsonLine, writeOutput } from "../../output.ts";
import { withProgress } from "../../progress.ts";
import { hideCredentials, raiseStatus, remark, STATUS } from "../../status.ts";
import { engineFlag, memoryFlag } from "../count/flags.ts";
import { describeStatus, formatShare } from "./status-text.ts";

const BOARD = "a size or a file, with any rules, or the name that `cluster status` gives the run";

/** They would otherwise be passed over, and the answer be that of another board. */
function refuseBoardFlags(flags: BoardFlags, why: string): void {
  const flag = (["rules", "place", "wall", "queen", "block"] as const).find(
    (name) => flags[name] !== undefined,
  );
  if (flag) throw new NQueensError("invalid-argument", `--${flag} needs a size or a file, ${why}.`);
}

/** A command's BOARD, or the name of its run. */
async function runOf(word: string, flags: object): Promise<Board | string> {
  if (/^\d+-[0-9a-f]{12}$/.test(word)) {
    refuseBoardFlags(flags, "not the name of a run");
    return word;
  }
  const max = hasRuleFlags(flags) || !/^\d+$/.test(word) ? limits.size : limits.countSize;
  return readOneBoard("cluster", word, flags, max, 0);
}

/** Text that is no number is passed on as it is, and the library refuses it by the flag's name. */
const decimal = (text: string) => (/^\d*\.?\d+$/.test(text) ? Number(text) : text) as number;

/** Any message about a bad value would quote it, password and all. */
function refuseStrayUrl(words: readonly string[]): void {
  const isStray = (word: string, at: number) =>
    hideCredentials(word) !== word && words[at - 1] !== "--redis" && !word.startsWith("--redis=");
  if (!words.some(isStray)) return;
  throw new NQueensError("invalid-argument", "A server's URL, with any password in it, goes after --redis.");
}

export const command = newCommand(
  "cluster",
  "Share one count among machines, through a Redis or Valkey server.",
  [
    ["cluster submit 24", "put a count on the server"],
    ["cluster work --redis rediss://lab.example", "lend this machine to it"],
    ["cluster status", "the share done, the workers and the time left"],
    ["cluster wait 24", "print the total once it is known"],
  ],
)
  // Commander echoes unknown words, and one of them may be a URL.
  .hook("preSubcommand", ({ args }) => refuseStrayUrl(args));

function subcommand(name: string, description: string, ...rows: [string, string][]) {
  return command
    .command(name)
    .description(description)
    .addHelpText("before", examples(...rows))
    .addOption(
      new Option("--redis <url>", "the server (default: $NQUEENS_REDIS_URL, or redis://127.0.0.1:6379)"),
    );
}

const runWords = (run: RunStatus) => (run.name === `${run.n}` ? `size ${run.n}` : shapeWords(run));

const printStatus = (run: RunStatus, json: boolean | undefined) =>
  writeOutput(json ? jsonLine(run) : describeStatus(run));

async function printTotal(
  board: Board | number | string,
  redis: string | undefined,
  json: boolean | undefined,
): Promise<void> {
  let latest: RunStatus | undefined;
  const count = await withProgress("Counting", (show) => {
    const onProgress = (run: RunStatus) => {
      latest = run;
      show(run);
    };
    return wait(board, { redis, onProgress, onNotice: remark });
  });
  await writeOutput(json ? jsonLine(latest) : `${count}\n`);
}

subcommand(
  "submit",
  "Start a count, join it if it is there already, or resume it.",
  ["cluster submit 24", "returns at once; the workers do the rest"],
  ["cluster submit 22 --recheck 0.05 --wait", "count 5% twice, and print the total"],
)
  .argument("<board>", BOARD)
  .addOption(
    new Option("-m, --method <name>", "the counter of a new run (default: the faster)").choices(
      PIECE_COUNTERS,
    ),
  )
  .option("--wait", "stay until the total is known, and print it")
  .option("--recheck <share>", "the share of jobs to count twice, from 0 to 1", decimal)
  .option("--job-seconds <seconds>", "the work in one job (default: 5)", decimal)
  .option("--recount", "resume a disputed run, counting the pieces in doubt again")
  .addOption(jsonFlag())
  .action(async (word, { json, wait, redis, method, recheck, jobSeconds, recount, ...flags }) => {
    const run = await submit(await runOf(word, flags), {
      redis,
      method,
      recheck,
      jobSeconds,
      recount,
      onNotice: remark,
    });
    remark(run.joined ? `Joined the run of ${runWords(run)}.` : `Submitted ${runWords(run)}.`);
    await (wait ? printTotal(run.name, redis, json) : printStatus(run, json));
  });

subcommand(
  "work",
  "Count jobs from the server's runs, the smallest size first.",
  ["cluster work", "use all cores until interrupted"],
  ["cluster work --drain --threads 8", "exit when no run is unfinished"],
)
  .option("--drain", "exit when no run is unfinished")
  .addOption(engineFlag())
  .addOption(threadsFlag())
  .addOption(memoryFlag())
  .option("--name <name>", "names this worker in the status (default: host:process)")
  .option("--lock-seconds <seconds>", "how long a silent worker keeps its jobs (default: 15)", decimal)
  .action((options) => work({ ...options, signal: interruptSignal(), onNotice: remark }));

subcommand(
  "status",
  "Show each run's share done, workers, rate and time left.",
  ["cluster status", "every run"],
  ["cluster status 24 --json", "one run, with its count once complete"],
)
  .argument("[board]", BOARD)
  .addOption(jsonFlag())
  .action(async (word, { json, redis, ...flags }) => {
    if (word === undefined) refuseBoardFlags(flags, "and none was given");
    const runs = await status({ n: word === undefined ? word : await runOf(word, flags), redis });
    if (runs.length === 0) remark("The server has no runs. Start one with `nqueens cluster submit N`.");
    for (const run of runs) {
      await printStatus(run, json);
      if (run.reason) raiseStatus(STATUS.failure);
    }
  });

subcommand("wait", "Wait for a run's total, and print it.", ["cluster wait 24", "prints the bare number"])
  .argument("<board>", BOARD)
  .addOption(jsonFlag())
  .action(async (word, { json, redis, ...flags }) => printTotal(await runOf(word, flags), redis, json));

subcommand("cancel", "Stop a run, and keep its finished work.", [
  "cluster cancel 24",
  "`submit 24` resumes it",
])
  .argument("<board>", BOARD)
  .addOption(jsonFlag())
  .action(async (word, { json, redis, ...flags }) =>
    printStatus(await cancel(await runOf(word, flags), { redis }), json),
  );

subcommand("remove", "Delete a run, with its finished work.", ["cluster remove 24", "cannot be undone"])
  .argument("<board>", BOARD)
  .action(async (word, { redis, ...flags }) => {
    await remove(await runOf(word, flags), { redis });
    remark(`Removed the run of ${/^\d+$/.test(word) ? "size " : ""}${word}.`);
  });

subcommand("export", "Save a run's finished work as a checkpoint, for merge or count --checkpoint.", [
  "cluster export 24 --output q24.ckpt",
  "works at any stage of the run",
])
  .argument("<board>", BOARD)
  .requiredOption("-o, --output <file>", "the checkpoint to write")
  .action(async (word, { output, redis, ...flags }) => {
    const board = await runOf(word, flags);
    // A checkpoint may have any name, but these would promise another format.
    if (/\.(csv|json|html|md|pdf|png|svg|xlsx)$/i.test(output)) {
      const way = "Export to FILE.ckpt, and `nqueens merge FILE.ckpt -o FILE.csv` gives the CSV";
      throw new NQueensError("unsupported", `An export is a checkpoint. ${way}.`);
    }
    const run = await exitOnInterrupt(() => exportCheckpoint(board, output, { redis }));
    remark(`Wrote ${output}, with ${formatShare(run.fraction)} of ${runWords(run)}.`);
  });

for (const each of command.commands) if (each.name() !== "work") addBoardFlags(each);
