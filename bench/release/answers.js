// Runs the cases on one build. An answer is a text: what was printed, the status, and the files that were written.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, resolve } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { launchRedis } from "../../test/counting/cluster/redis-server.js";
import { scratch } from "../harness.js";
import { FILES } from "./cases.js";

const CACHE = fileURLToPath(new URL("../../.cache/release", import.meta.url));
const CALLER = fileURLToPath(new URL("call.js", import.meta.url));
const LIMIT_SECONDS = 60;

/** What differs from run to run: times, the checksums and column widths that follow from them, and ports. */
const MASKS = [
  [/("?\b(?:seconds|secondsLeft|crc)"?: ?)("\w+"|-?\d[\d.e+-]*|\{[^{}]*\})/g, "$1…"],
  [/("time": ?)\{[^{}]*\}/g, "$1…"],
  [/^(Time|Memory): .*/gm, "$1: …"],
  [/ *\b\d[\d.,]* (?:ns|µs|ms|s|min)\b */g, " … "],
  [/127\.0\.0\.1:\d+/g, "127.0.0.1:PORT"],
  // The order of a sum changes its last digits.
  [/\b\d+\.\d{7,}(?:e[+-]\d+)?/g, (number) => Number(number).toPrecision(10)],
];

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();

async function answerOf(root, { kind, text }) {
  const cwd = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(cwd, name), content);
  const server = kind === "cluster" ? await launchRedis("redis-server", mkdtempSync(`${cwd}-`)) : null;
  const script =
    kind === "call"
      ? '"$NODE" "$CALLER" "$ROOT" "$CALL"'
      : `nqueens() { "$NODE" "$ROOT/bin/nqueens.js" "$@"; }; set -o pipefail; ${text}`;
  const variables = {
    NODE: process.execPath,
    CALLER,
    ROOT: root,
    CALL: text,
    NQUEENS_REDIS_URL: server?.url,
  };
  const child = spawn("timeout", [String(LIMIT_SECONDS), "bash", "-c", script], {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, ...variables },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [stdout, stderr, [status]] = await Promise.all([
    textOf(child.stdout),
    textOf(child.stderr),
    once(child, "close"),
  ]);
  await server?.kill();
  const written = filesIn(cwd)
    .map((name) => [name, readFileSync(join(cwd, name), "utf8")])
    .filter(([name, content]) => content !== FILES[name]);
  rmSync(cwd, { recursive: true });
  const answer = [["status", `${status}`], ["stdout", stdout], ["stderr", stderr], ...written]
    .flatMap(([name, content]) => content.split("\n").map((line) => `${name}| ${masked(line)}\n`))
    .join("");
  return answer.replaceAll(cwd, "FOLDER").replaceAll(resolve(root), "CHECKOUT");
}

const masked = (line) => MASKS.reduce((text, [pattern, mask]) => text.replace(pattern, mask), line);

/** `{ the case's text: its answer }`. */
export async function answersOf(root, cases) {
  const answers = {};
  const waiting = cases.values();
  const work = async () => {
    for (const each of waiting) answers[each.text] = await answerOf(root, each);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return answers;
}

/** The answers stay valid for as long as the build, the input files and the way of running a case stay the same. */
export async function cachedAnswersOf(root, cases) {
  const hash = createHash("sha256").update(JSON.stringify([process.version, FILES]));
  const built = filesIn(join(root, "dist")).map((name) => join(root, "dist", name));
  for (const file of [...built, CALLER, new URL(import.meta.url)]) hash.update(readFileSync(file));
  const path = join(CACHE, `${hash.digest("hex")}.json`);
  const known = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  Object.assign(
    known,
    await answersOf(
      root,
      cases.filter(({ text }) => !(text in known)),
    ),
  );
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(path, JSON.stringify(known));
  return known;
}

const MOST_LINES = 12;
const WIDTH = 200;

/** Prints the lines that differ. Long ones, such as JSON, are cut to the place where they begin to differ. */
export function printDifference(title, theirs, ours) {
  const paths = Object.entries({ theirs, ours }).map(([name, answer]) => {
    writeFileSync(join(scratch, name), answer);
    return join(scratch, name);
  });
  const { stdout } = spawnSync("diff", ["-U0", ...paths], { encoding: "utf8", maxBuffer: 2 ** 28 });
  const lines = stdout
    .split("\n")
    .slice(2)
    .filter((line) => /^[+-]/.test(line));
  const [removed = "", added = ""] = ["-", "+"].map((sign) => lines.find((line) => line.startsWith(sign)));
  const start = Math.max(
    0,
    removed.split("").findIndex((unit, at) => at > 0 && unit !== added[at]) - WIDTH / 2,
  );
  console.log(`\n${title}`);
  for (const line of lines.slice(0, MOST_LINES)) {
    const isCut = start > 0 && line.length > WIDTH && [removed, added].includes(line);
    console.log(`  ${isCut ? `${line[0]}…${line.slice(start, start + WIDTH)}` : line.slice(0, WIDTH)}`);
  }
  if (lines.length > MOST_LINES) console.log(`  and ${lines.length - MOST_LINES} more lines`);
}
