import { type Square, toSquares } from "nqueens/internal";
import { counted, groupDigits } from "nqueens/text";
import { attackLines } from "../board/squares.ts";
import { capitalised, squareName } from "../text.ts";
import { columnsAt, noteAt, type Recording, solutionsUpTo, squareAt, typeAt } from "./recording.ts";

export function attackerAt(recording: Recording, step: number): Square | undefined {
  const square = squareAt(recording, step);
  return toSquares(columnsAt(recording, step)).find(
    (queen) => queen[0] !== square[0] && attackLines(recording.n, [queen, square]).length > 0,
  );
}

function action(recording: Recording, step: number): string {
  const square = squareAt(recording, step);
  switch (typeAt(recording, step)) {
    case "start":
      return recording.lastStep > 0 ? "Ready. Press Play, or step forward." : "";
    case "place":
      return `Place a queen in ${squareName(square)}.`;
    case "remove":
      return `Take back the queen in ${squareName(square)}.`;
    case "reject": {
      const attacker = attackerAt(recording, step);
      return `${capitalised(squareName(square))} is ${attacker ? `attacked by the queen in row ${attacker[0] + 1}` : "ruled out"}.`;
    }
    case "move":
      return `Move the queen in row ${square[0] + 1} to column ${square[1] + 1}.`;
    case "board":
      return "Set up this board.";
    case "solution":
      return "";
  }
}

function ending({ ending, solutions, lastStep }: Recording): string {
  if (!ending) return `The recording stops here, after ${counted(lastStep, "step")}; the run would go on.`;
  if (ending.isRecalled) return "This size is known to have no solution, so the method does not search.";
  if (ending.outcome === "impossible") return `No solution exists. ${ending.reason ?? ""}`;
  if (ending.outcome !== "solved" && solutions.length > 0)
    return `The method ends with ${counted(solutions.length, "solution")}. That does not prove that there are no more.`;
  if (ending.outcome !== "solved")
    return "The method is stuck, and gives up. That does not prove that there is no solution.";
  return solutions.at(-1) === lastStep ? "" : `The search is over: ${counted(solutions.length, "solution")}.`;
}

/** What a step did, in plain words. A file has no Play button to speak of. */
export function sentenceAt(recording: Recording, step: number, isForFile = false): string {
  const number =
    recording.solutions.length > 1 ? `solution ${groupDigits(solutionsUpTo(recording, step))}` : "a solution";
  const parts = [
    (step > 0 || !isForFile) && (noteAt(recording, step) ?? action(recording, step)),
    recording.solutions.includes(step) && `This is ${number}.`,
    step === recording.lastStep && ending(recording),
  ];
  return parts.filter(Boolean).join(" ");
}
