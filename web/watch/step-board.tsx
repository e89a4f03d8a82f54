import { type Board, type Mark, type Square, toSquares } from "nqueens/internal";
import { AttackLines, Chessboard, cross, Highlight, insetBox } from "../board/board.tsx";
import { Queen, type QueenLook } from "../board/queen.tsx";
import { attackedQueens, attackLines, distinct, includes, isSame, keyOf } from "../board/squares.ts";
import { squareName } from "../text.ts";
import { columnsAt, type Moment, marksAt, squareAt, typeAt } from "./recording.ts";
import { attackerAt } from "./sentence.ts";

function MarkShape({ kind, row, column, rows, columns }: Mark) {
  if (kind === "leaving") return <Queen square={[row, column]} look="leaving" />;
  const inset = kind === "area" ? 0.03 : 0.08;
  return <rect class={`step-mark ${kind}`} {...insetBox([row, column], inset, rows, columns)} />;
}

export function StepBoard({ board, recording, step }: Moment & { board: Board }) {
  const [type, square] = [typeAt(recording, step), squareAt(recording, step)];
  const queens = distinct([...board.queens, ...toSquares(columnsAt(recording, step))]);
  const lines = attackLines(board.n, queens);
  const attacked = attackedQueens(board.n, queens);
  const isSolved = recording.solutions.includes(step);
  const isArrival = type === "place" || type === "move";
  const isRetreat = type === "remove" || type === "reject";
  const attacker = type === "reject" && attackerAt(recording, step);
  const left = type === "move" ? columnsAt(recording, step - 1)[square[0]] : -1;
  const { own, struckEarlier } = marksAt(recording, step);
  const crosses = (marks: Mark[]) =>
    marks.flatMap(({ kind, row, column }) => (kind === "struck" ? cross([row, column]) : [])).join("");

  function lookOf(queen: Square): QueenLook {
    if (includes(attacked, queen)) return "attacked";
    if (includes(board.queens, queen)) return "fixed";
    return isSolved ? "solved" : isArrival && isSame(queen, square) ? "latest" : "plain";
  }

  const label = queens.length > 0 ? `Queens in ${queens.map(squareName).join("; ")}` : "An empty board";
  return (
    <Chessboard n={board.n} blocked={board.blocked} label={label}>
      {own.map((mark, at) => mark.kind !== "struck" && <MarkShape key={at} {...mark} />)}
      <path class="struck" d={crosses(struckEarlier)} />
      <path class="struck latest" d={crosses(own)} />
      {(isArrival || isRetreat) && <Highlight square={square} kind={isArrival ? "good" : "bad"} />}
      <AttackLines lines={attacker ? [...lines, [attacker, square]] : lines} />
      {isRetreat && <Queen square={square} look="ghost" />}
      {left >= 0 && !isSolved && <Queen square={[square[0], left]} look="ghost" />}
      {queens.map((queen) => (
        <Queen key={keyOf(queen)} square={queen} look={lookOf(queen)} />
      ))}
    </Chessboard>
  );
}
