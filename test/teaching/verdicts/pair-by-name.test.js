import { expect, test } from "vitest";
import { pairByName } from "../../../src/node.ts";

const PUZZLES = ["p/puzzle-01.param", "p/puzzle-10.param"];

test("capitals, extensions and leading zeros do not count", () => {
  expect(pairByName(["a/Puzzle-1.TXT.txt", "a/puzzle-10.csv"], PUZZLES)).toEqual([
    { answer: "a/Puzzle-1.TXT.txt", puzzle: PUZZLES[0] },
    { answer: "a/puzzle-10.csv", puzzle: PUZZLES[1] },
  ]);
});

test("each student's folder must answer every puzzle, and a stray file has no puzzle", () => {
  expect(pairByName(["a/notes.txt", "a/s1/puzzle-10.txt", "a/s2/"], PUZZLES)).toEqual([
    { answer: "a/notes.txt", puzzle: null },
    { answer: "a/s1/puzzle-10.txt", puzzle: PUZZLES[1] },
    { answer: null, puzzle: PUZZLES[0], folder: "a/s1/" },
    { answer: null, puzzle: PUZZLES[0], folder: "a/s2/" },
    { answer: null, puzzle: PUZZLES[1], folder: "a/s2/" },
  ]);
});

test("two puzzles of one name are refused", () => {
  expect(() => pairByName([], ["p/1.txt", "p/01.json"])).toThrow("p/1.txt and p/01.json have the same name");
});
