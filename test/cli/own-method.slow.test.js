import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { nqueens, scratchFolder, startNqueens } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";

function folderWith(body) {
  const cwd = scratchFolder();
  const can = "{ exhaustive: true, ordered: true, tree: true, random: false }";
  writeFileSync(join(cwd, "mine.mjs"), `export default { can: ${can}, *run({ counters }) {\n${body}\n} };`);
  return cwd;
}

test.each(["solve 4", "list 4", "tree 4"])("%s keeps a module's prints out of its JSON", (words) => {
  const cwd = folderWith('console.log("mine"); yield { type: "solution", queens: [1, 3, 0, 2] };');
  const { stdout, stderr } = nqueens(`${words} --method ./mine.mjs --json`, { cwd });
  expect(JSON.parse(stdout)).toBeTypeOf("object");
  expect(stderr).toMatch(/^mine\n/);
});

test("compare prints a module's lines once a run, without the warm-up's", () => {
  const cwd = folderWith('console.log("hello");');
  const { stderr } = nqueens("compare --methods ./mine.mjs --sizes 4,5 --runs 2", { cwd });
  expect(stderr).toMatch(/^(hello\n){4}$/);
});

test.each([
  ["list 4", 'yield { type: "solution", queens: [0, 1, 2, 3] };', "no solution: [0,1,2,3]"],
  ["solve 4", "return { exhausted: true };", "claims that there is no solution, but there is one"],
])("%s withholds a wrong answer", (words, body, message) => {
  expect(nqueens(`${words} --method ./mine.mjs`, { cwd: folderWith(body) })).toEqual({
    status: 4,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a true denial stands", () => {
  const cwd = folderWith("return { exhausted: true };");
  expect(nqueens("solve 3 2 --method ./mine.mjs", { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^3: impossible.*\n2: impossible/),
  });
});

test.each(["solve 4", "solve 4 5", "list 4 -o all.txt", "tree 4"])(
  "Ctrl-C ends %s in a loop that never ticks",
  async (words) => {
    const cwd = folderWith('console.log("busy"); for (;;);');
    const { child, output, ended } = startNqueens(`${words} --method ./mine.mjs`, { cwd });
    await vi.waitFor(() => expect(output.stderr).toContain("busy"), { timeout: PATIENCE });
    child.kill("SIGINT");
    const { status, signal } = await ended;
    expect(signal ?? status).toBeOneOf(["SIGINT", 130]);
    expect(readdirSync(cwd)).toEqual(["mine.mjs"]);
  },
);
