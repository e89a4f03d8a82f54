import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { waitFor } from "../../test/counting/cluster/redis-server.js";
import { ALL, FUNDAMENTAL } from "../../test/counting/known.js";
import { scratch } from "../harness.js";
import { addOne, seeded, start } from "./tools.js";

/** After this many kills a count may finish. Most finish sooner, between the kills. */
const MOST_KILLS = 40;

const COUNTS = [
  { words: [18], total: ALL[18] },
  { words: [18, "--fundamental"], total: FUNDAMENTAL[18] },
  { words: [17, "--double-check"], total: ALL[17] },
];

/** The whole lines after the header. */
const savesIn = (path) => (existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(1, -1).length : 0);

function isLockedBy(path, { pid }) {
  try {
    return readdirSync(`${path}.lock`).some((name) => name.includes(`-${pid}-`));
  } catch {
    return false;
  }
}

export async function soakCheckpoints({ kills, method, seed, atOnce, signal }) {
  const figures = {};
  let [done, pending, inexact, files] = [0, 0, 0, 0];

  /** Kills a count soon after it has claimed its file, or soon after it has saved. Gives how it ended. */
  async function strike(begin, path, random) {
    const before = savesIn(path);
    const { child, ended, isOver } = begin();
    const [isReady, delay] =
      random.below(3) === 0
        ? [() => savesIn(path) > before, random.below(30)]
        : [() => isLockedBy(path, child), random.below(120)];
    await waitFor(() => isOver() || isReady(), { everyMs: 20 });
    await sleep(delay);
    child.kill("SIGKILL");
    const ending = await ended;
    // A count that has printed its total was not interrupted.
    if (!ending.signal || ending.stdout) return ending;
    done++;
    addOne(figures, `kills ${savesIn(path) > before ? "after a" : "before any"} new save`);
    if (done % 100 === 0) console.error(`${done} kills`);
  }

  async function soakOneCount() {
    const random = seeded(seed * 100_003 + files);
    const path = join(scratch, `${files++}.ckpt`);
    const { words, total } = random.pick(COUNTS);
    const begin = () => {
      const resources = ["--threads", random.below(8) === 0 ? 2 : 1, "--memory", `${32 << random.below(4)}M`];
      return start(["count", ...words, "--method", method, "--checkpoint", path, ...resources]);
    };
    let ending;
    for (let left = MOST_KILLS; left > 0 && !ending && done + pending < kills && !signal.aborted; left--) {
      pending++;
      ending = await strike(begin, path, random).finally(() => pending--);
    }
    const { stdout, stderr } = ending ?? (await begin().ended);
    addOne(figures, "counts finished");
    if (stdout === `${total}\n`) return;
    inexact++;
    console.error(`count ${words.join(" ")} gave ${JSON.stringify(stdout)}, not ${total}. ${stderr}`);
  }

  async function keepSoaking() {
    while (done + pending < kills && inexact === 0 && !signal.aborted) await soakOneCount();
  }

  await Promise.all(Array.from({ length: atOnce }, keepSoaking));
  return { done, inexact, figures };
}
