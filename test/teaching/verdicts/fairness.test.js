import { expect, test } from "vitest";
import { checkText } from "../../../src/index.ts";

const GRID = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n";
const TRACE = "[0, 2, 4, 0, 0, 0, 0, 0]\n";
const verdictOf = (text, options) => checkText(text, options).answer.verdict;

test.for([
  ["=== Queens ===\nBoard size: \n", "all", "right"],
  ["All solutions for a 3x3 board:\n-----\nTime: 0.01 s\n", "all", "right"],
  ["Queens\nEnter n (1-20): ", "fundamental", "right"],
  ["This size cannot be handled\n", "all", "right"],
  ["Sorry, n must be at least 4.\n", "one", "right"],
  ["That can't be done\n", "count", "right"],
  ["=== Queens ===\n", "one", "unreadable"],
  ["Not implemented\n", "one", "unreadable"],
  ["Found 2 solutions\n", "all", "unreadable"],
  ["Traceback (most recent call last):\nValueError: not so\n", "all", "unreadable"],
  ["No luck, but here is 1 3 2\n", "one", "unreadable"],
  ["Not sure\nQ . .\n. . Q\n. Q .\n", "all", "wrong"],
])("at size 3, %j with the goal %s is %s", ([text, goal, verdict]) => {
  expect(verdictOf(text, { size: 3, goal })).toBe(verdict);
  expect(verdictOf(text, { size: 4, goal })).not.toBe("right");
});

test.for([
  [`${TRACE}\n${GRID}\n${TRACE}`, false, "right"],
  [`${TRACE}\n${GRID}\n${TRACE}`, true, "right"],
  [`${TRACE}[1, 3, 0, 2]\n${TRACE}`, true, "right"],
  [`[1, 3, 0, 2]\n${TRACE}`, false, "wrong"],
  [`${GRID}\n[0, 1, 2, 3]\n`, true, "wrong"],
  [TRACE, true, "wrong"],
])(
  "a list that is too long is a debugging print only beside whole boards: %j, last: %s",
  ([text, last, verdict]) => {
    expect(verdictOf(text, { size: 4, goal: "one", last })).toBe(verdict);
  },
);
