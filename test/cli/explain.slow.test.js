import { expect, test } from "vitest";
import { nqueens } from "../support/cli.js";

const run = (words, input) => {
  const { status, stdout } = nqueens(`explain ${words} --json`, { input });
  const { outcome, steps } = JSON.parse(stdout);
  return { status, outcome, first: steps[0], last: steps.at(-1).rule };
};

test("the status tells a solution, a contradiction and the end of the effort apart", () => {
  expect(run("4 --queen 1,2")).toMatchObject({ status: 0, outcome: "solved", first: { places: [[1, 3]] } });
  expect(run("4")).toMatchObject({ status: 0, outcome: "several", last: "fork" });
  expect(run("4 --queen 1,1")).toMatchObject({ status: 1, outcome: "impossible", last: "contradiction" });
  expect(run("8 --rules torus --effort 5")).toMatchObject({ status: 3, last: "limit" });
});

test("a hint blames the player's flags, or marks among regions, but never a given queen", () => {
  const wrong = (highlights) => ({ status: 1, first: { rule: "mistake", highlights } });
  expect(run("- --queen 2,1 --steps 1", ".Q..\n....\n....\n....\n")).toMatchObject(wrong([[1, 0]]));
  expect(run("- --steps 1", "A A# B B\nA A B B\nC C D B\nC D D D\n")).toMatchObject(wrong([[0, 1]]));
});
