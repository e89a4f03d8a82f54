// The commands, flags and JSON fields of a built checkout, found by running it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const argumentsOf = (root, words) => [join(root, "bin/nqueens.js"), ...words.trim().split(/ +/)];

function printedBy(root, words, cwd) {
  const { stdout, stderr } = spawnSync(process.execPath, argumentsOf(root, words), { cwd, encoding: "utf8" });
  if (!stdout) throw new Error(`nqueens ${words} printed nothing. ${stderr}`);
  return stdout;
}

/** Lines such as `count --threads` and `tree --format=dot`, from every group of flags in every command's help. */
export function flagsOf(root, command = "") {
  const help = printedBy(root, `${command} --help`).replace(/\n {4,}/g, " ");
  const flags = [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)(.*)/gm)].flatMap(([, short, long, rest]) => {
    const choices = rest.match(/\(choices: ((?:"[^"]*"(?:, )?)+)/)?.[1].match(/[^", ]+/g) ?? [];
    return [long, ...(short ? [short] : []), ...choices.map((choice) => `${long}=${choice}`)];
  });
  const listed = help.match(/^Commands:\n((?: {2}.*\n)*)/m)?.[1] ?? "";
  return [
    ...flags.map((flag) => `${command} ${flag}`.trim()),
    ...[...listed.matchAll(/^ {2}(?!help)([\w-]+)/gm)].flatMap(([, name]) =>
      flagsOf(root, `${command} ${name}`),
    ),
  ];
}

const FILES = {
  "solution.txt": "2 4 1 3\n",
  "program.mjs": 'console.log("2 4 1 3");\n',
  "faulty.txt": "1 2 2 4\n",
  "ragged.txt": ".Q..\n...Q\nQ..\n..Q.\n",
  "cube.txt": "4 x 4 x 4\n(1,1,1) (1,2,3) (4,4,4)\n",
  "tight.txt": ". # # # #\n. . . . .\n. . . . .\n. # # # #\n. . . . .\n",
  "impossible.json": '{"n":3,"outcome":"impossible","queens":null,"reason":null}\n',
};

/** Between them, these make each command print each of its fields. Later ones read the files of earlier ones. */
export const JSON_EXAMPLES = {
  count: [
    "4 5 --method backtracking --json",
    "3 --dimensions 3 --json",
    "5 --by-square --json",
    "5 --symmetric half-turn --json",
    "8 --part 1/2 --checkpoint first.ckpt --json",
    "8 --part 2/2 --checkpoint second.ckpt --json",
    "14 15 --forecast --samples 8 --seed 1 --part 1/2 --threads 1 --json",
    "14 --forecast --samples 8 --seed 1 --hours 1 --threads 1 --json",
  ],
  merge: ["first.ckpt --json", "first.ckpt second.ckpt --audit 2 --seed 1 --json"],
  solve: [
    "4 tight.txt --json",
    "5 --queen 1,2 --queen 3,4 --json",
    "5 --queen 1,2 --block 1,2 --json",
    "2 --block 1,1 --block 1,2 --json",
    "3 --dimensions 3 --seed 1 --json",
  ],
  explain: ["8 --queen 1,1 --queen 2,6 --json"],
  list: ["5 --fundamental --format json"],
  check: [
    "solution.txt faulty.txt --size 4 --queen 1,3 --block 2,4 --json",
    "solution.txt --size 5 --json",
    "solution.txt --all --json",
    "solution.txt --goal fundamental --json",
    "cube.txt impossible.json missing.txt ragged.txt --json",
  ],
  grade: ["program.mjs --sizes 4,5 --timeout 600 --json"],
  show: ["tight.txt --json", "solution.txt --attacks --json", "cube.txt --json"],
  generate: ["diagonals 10 --seed 1 --format json"],
  methods: ["--json"],
  tree: ["4 --json", "4 --queen 1,1 --queen 2,2 --json"],
  compare: [
    "--methods backtracking,hill-climbing --sizes 6..10 --runs 4 --seed 1 --timeout 600 --json",
    "--methods program:program.mjs --sizes 4 --runs 1 --timeout 600 --json",
  ],
  reproduce: ["kesri buchade --quick --seed 1 --json"],
  estimate: ["12 --samples 1000 --seed 1 --threads 1 --json"],
  workbench: ["--folder --json"],
};

/** Paths such as `.boards[].n`. A method's own option names are data, and a tree's levels are all alike. */
function pathsIn(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item) => pathsIn(item, `${path}[]`));
  if (!(value instanceof Object)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const field = `${path.replace(".children[]", "")}.${path.endsWith(".options") ? "*" : key}`;
    return [field, ...pathsIn(inner, field)];
  });
}

const fieldsIn = (command, jsonLines) =>
  jsonLines
    .trim()
    .split("\n")
    .flatMap((line) => pathsIn(JSON.parse(line)).map((path) => `${command} ${path}`));

/** Runs a command that never ends for as long as `use` needs it. */
async function whileRunning(root, words, use) {
  const child = spawn(process.execPath, argumentsOf(root, words), { stdio: ["ignore", "pipe", "ignore"] });
  try {
    return await use(child);
  } finally {
    child.kill("SIGKILL");
  }
}

export async function jsonFieldsOf(root, folder) {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const fields = Object.entries(JSON_EXAMPLES).flatMap(([command, examples]) =>
    examples.flatMap((words) => fieldsIn(command, printedBy(root, `${command} ${words}`, folder))),
  );
  const [address] = await whileRunning(root, "workbench --port 0 --json", ({ stdout }) =>
    once(createInterface(stdout), "line"),
  );
  return [...fields, ...fieldsIn("workbench", address)];
}

/** A status lists a worker only while it has work, so the size is one that never finishes here. */
export async function clusterFieldsOf(root, redis) {
  const fields = (command, n) =>
    fieldsIn(`cluster ${command}`, printedBy(root, `cluster ${command} ${n} --json --redis ${redis}`));
  const submitted = fields("submit", 8);
  return whileRunning(root, `cluster work --threads 1 --redis ${redis}`, async () => {
    const finished = fields("wait", 8);
    fields("submit", 24);
    while (!fields("status", 24).includes("cluster status .workers[].name")) await sleep(100);
    const lines = [...submitted, ...finished, ...fields("status", 24), ...fields("cancel", 24)];
    // All four print a run's status, and whether the others still list the worker is a matter of timing.
    return lines.filter((line) => !line.includes("workers[]") || line.startsWith("cluster status"));
  });
}
