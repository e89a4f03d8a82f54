import { useState } from "preact/hooks";
import { playPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { movesOf, type Position, puzzleOf } from "./edits.ts";

/** The library's next step for the player, or at a dead end its whole proof, which is fetched unasked. */
export function useHint(position: Position, isDeadEnd: boolean) {
  const task = useTask(
    (signal) =>
      playPool.call((api) => api.hint(puzzleOf(position), movesOf(position), position.crosses), { signal }),
    [position, isDeadEnd],
    isDeadEnd,
  );
  const [asked, setAsked] = useState<{ position: Position; at: number }>();
  const at = asked?.position === position ? asked.at : undefined;
  const frames = task.value ?? [];
  const proof = isDeadEnd ? frames.filter(({ rule }) => rule !== "mistake") : [];
  // A proof of one step needs no turning of pages.
  const plainReason = proof.length === 1 && !proof[0].tables ? proof[0] : undefined;
  const show = (at: number) => setAsked({ position, at });

  function ask(): void {
    show(0);
    if (task.state !== "running" && task.state !== "done") task.start();
  }

  return {
    task,
    frames,
    at,
    plainReason,
    frame: at === undefined ? plainReason : frames[at],
    ask,
    show,
    close: () => setAsked(undefined),
  };
}

export type Hint = ReturnType<typeof useHint>;
