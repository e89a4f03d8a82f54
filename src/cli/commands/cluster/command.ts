import { Command, Option } from "@commander-js/extra-typings";
import { cancel, exportCheckpoint, remove, status, submit, wait, work } from "../../../cluster.ts";
import { counterNames, limits, NQueensError } from "../../../index.ts";
import type { RunStatus } from "../../../internal.ts";
import { parseWhole } from "../../../text.ts";
import { refuseRuleFlags } from "../../board-flags.ts";
import { examples, jsonFlag, threadsFlag } from "../../flags.ts";
import { exitOnInterrupt, interruptSignal } from "../../interrupt.ts";
import { jsonLine, writeOutput } from "../../output.ts";
import { withProgress } from "../../progress.ts";
import { hideCredentials, raiseStatus, remark, STATUS } from "../../status.ts";
import { engineFlag, memoryFlag } from "../count/flags.ts";
import { describeStatus, formatShare } from "./status-text.ts";

const SIZE = "the board's size, which names the run";

const size = (text: string) => parseWhole("The size", text, 0, limits.countSize);

/** Text that is no number is passed on as it is, and the library refuses it by the flag's name. */
const decimal = (text: string) => (/^\d*\.?\d+$/.test(text) ? Number(text) : text) as number;

/** Any message about a bad value would quote it, password and all. */
function refuseStrayUrl(words: readonly string[]): void {
  const isStray = (word: string, at: number) =>
    hideCredentials(word) !== word && words[at - 1] !== "--redis" && !word.startsWith("--redis=");
  if (!words.some(isStray)) return;
  throw new NQueensError("invalid-argument", "A server's URL, with any password in it, goes after --redis.");
}

export const command = new Command("cluster")
  .description("Share one count among machines, through a Redis or Valkey server.")
  // Commander echoes unknown words, and one of them may be a URL.
  .hook("preSubcommand", ({ args }) => refuseStrayUrl(args))
  .addHelpText(
    "before",
    examples(
      ["cluster submit 24", "put a count on the server"],
      ["cluster work --redis rediss://lab.example", "lend this machine to it"],
      ["cluster status", "the share done, the workers and the time left"],
      ["cluster wait 24", "print the total once it is known"],
    ),
  );

function subcommand(name: string, description: string, ...rows: [string, string][]) {
  return command
    .command(name)
    .description(description)
    .addHelpText("before", examples(...rows))
    .addOption(
      new Option("--redis <url>", "the server (default: $NQUEENS_REDIS_URL, or redis://127.0.0.1:6379)"),
    );
}

const printStatus = (run: RunStatus, json: boolean | undefined) =>
  writeOutput(json ? jsonLine(run) : describeStatus(run));

async function printTotal(n: number, redis: string | undefined, json: boolean | undefined): Promise<void> {
  let latest: RunStatus | undefined;
  const count = await withProgress(`Counting n = ${n}`, (show) => {
    const onProgress = (run: RunStatus) => {
      latest = run;
      show(run);
    };
    return wait(n, { redis, onProgress, onNotice: remark });
  });
  await writeOutput(json ? jsonLine(latest) : `${count}\n`);
}

const submitCommand = subcommand(
  "submit",
  "Start a count, join it if it is there already, or resume it.",
  ["cluster submit 24", "returns at once; the workers do the rest"],
  ["cluster submit 22 --recheck 0.05 --wait", "count 5% twice, and print the total"],
)
  .argument("<n>", SIZE, size)
  .addOption(
    new Option("-m, --method <name>", "the counter of a new run (default: the faster)").choices(counterNames),
  )
  .option("--wait", "stay until the total is known, and print it")
  .option("--recheck <share>", "the share of jobs to count twice, from 0 to 1", decimal)
  .option("--job-seconds <seconds>", "the work in one job (default: 5)", decimal)
  .option("--recount", "resume a disputed run, counting the pieces in doubt again")
  .addOption(jsonFlag())
  .action(async (n, { json, wait, ...options }) => {
    const run = await submit(n, { ...options, onNotice: remark });
    remark(run.joined ? `Joined the run of size ${n}.` : `Submitted size ${n}.`);
    await (wait ? printTotal(n, options.redis, json) : printStatus(run, json));
  });

refuseRuleFlags(submitCommand, "A cluster");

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
  .argument("[n]", SIZE, size)
  .addOption(jsonFlag())
  .action(async (n, { json, redis }) => {
    const runs = await status({ n, redis });
    if (runs.length === 0) remark("The server has no runs. Start one with `nqueens cluster submit N`.");
    for (const run of runs) {
      await printStatus(run, json);
      if (run.reason) raiseStatus(STATUS.failure);
    }
  });

subcommand("wait", "Wait for a run's total, and print it.", ["cluster wait 24", "prints the bare number"])
  .argument("<n>", SIZE, size)
  .addOption(jsonFlag())
  .action((n, { json, redis }) => printTotal(n, redis, json));

subcommand("cancel", "Stop a run, and keep its finished work.", [
  "cluster cancel 24",
  "`submit 24` resumes it",
])
  .argument("<n>", SIZE, size)
  .addOption(jsonFlag())
  .action(async (n, { json, redis }) => printStatus(await cancel(n, { redis }), json));

subcommand("remove", "Delete a run, with its finished work.", ["cluster remove 24", "cannot be undone"])
  .argument("<n>", SIZE, size)
  .action(async (n, { redis }) => {
    await remove(n, { redis });
    remark(`Removed the run of size ${n}.`);
  });

subcommand("export", "Save a run's finished work as a checkpoint, for merge or count --checkpoint.", [
  "cluster export 24 --output q24.ckpt",
  "works at any stage of the run",
])
  .argument("<n>", SIZE, size)
  .requiredOption("-o, --output <file>", "the checkpoint to write")
  .action(async (n, { output, redis }) => {
    if (/\.csv$/i.test(output)) {
      const way = "Export to FILE.ckpt, and `nqueens merge FILE.ckpt -o FILE.csv` gives the CSV";
      throw new NQueensError("unsupported", `An export is a checkpoint. ${way}.`);
    }
    const { fraction } = await exitOnInterrupt(() => exportCheckpoint(n, output, { redis }));
    remark(`Wrote ${output}, with ${formatShare(fraction)} of size ${n}.`);
  });
