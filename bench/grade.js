// Grading 60 Python programs on five sizes, against running them bare on the same cores.
// npm run bench -- grade [--runs 5] [--release PATH], where PATH is another built checkout
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { nqueens, paired, scratch, target } from "./harness.js";

const { values } = parseArgs({
  options: { runs: { type: "string", default: "5" }, release: { type: "string" } },
});

const SIZES = [4, 5, 6, 7, 8];
const PRINTS = [
  "print(queens)",
  'print(" ".join(str(c + 1) for c in queens))',
  'print("\\n".join(" ".join("Q" if c == q else "." for c in range(n)) for q in queens), end="\\n\\n")',
];

// It stops at the first solution, so nearly all its time is Python's start-up, which is the hardest case for us.
const program = (print) => `import sys
n = int(sys.argv[1])
def place(queens):
    if len(queens) == n: yield queens
    for c in range(n):
        if all(c != q and abs(c - q) != len(queens) - r for r, q in enumerate(queens)):
            yield from place(queens + [c])
queens = next(place([]))
${print}
`;

const folder = join(scratch, "class");
mkdirSync(folder);
const files = Array.from({ length: 60 }, (_, at) => join(folder, `student${at + 1}.py`));
for (const [at, file] of files.entries()) writeFileSync(file, program(PRINTS[at % PRINTS.length]));
writeFileSync(join(scratch, "runs"), files.flatMap((file) => SIZES.map((n) => `"${file}" ${n}\n`)).join(""));

// A version manager's shim would add its own start-up to both sides, and so flatter the ratio.
const interpreter = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
});
process.env.PATH = dirname(interpreter.trim()) + delimiter + process.env.PATH;
console.log(execFileSync("python3", ["--version"], { encoding: "utf8" }).trim());
const { bare, grade, release } = await paired(
  "60 Python programs on five sizes",
  {
    bare: `xargs -n 2 -P ${availableParallelism()} python3 < "${join(scratch, "runs")}"`,
    grade: nqueens(`grade "${folder}" --sizes ${SIZES}`),
    ...(values.release && {
      release: `"${process.execPath}" "${join(values.release, "bin/nqueens.js")}" grade "${folder}" --sizes ${SIZES}`,
    }),
  },
  { runs: Number(values.runs) },
);
target("grading over bare, wall time", grade.seconds / bare.seconds, { atMost: 1.3 });
target("grading over bare, CPU time", grade.cpuSeconds / bare.cpuSeconds, { atMost: 1.3 });
if (release) target("grading over the release, wall time", grade.seconds / release.seconds, { atMost: 1.5 });
