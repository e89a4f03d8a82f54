import type { Board, ReadOptions } from "nqueens/internal";
import { useLayoutEffect, useState } from "preact/hooks";
import { notationPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { type Position, withoutMoves } from "./edits.ts";

const MAX_BYTES = 2_000_000;

/** What was handed to the page. Each handing is a new object, and is read afresh. */
interface Offer {
  source: string | File;
  /** The puzzle that was showing, which the text may answer. */
  puzzle: Position;
}

/** Why the board's verdict says nothing about the text in the box. */
export interface Mismatch {
  headline: string;
  detail: string;
}

/** The text in the box, how it is read, and whether the board still comes from it. */
export function useImport(position: Position, onRead: (position: Position) => void) {
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState("");
  const [options, setOptions] = useState<ReadOptions>({});
  const [offer, setOffer] = useState<Offer>();
  // The board that was showing when the text last changed, until the text has given one.
  const [earlierBoard, setEarlierBoard] = useState<Board>();

  const task = useTask(
    async (signal) => {
      if (!offer) return undefined;
      const { source, puzzle } = offer;
      if ((typeof source === "string" ? source.length : source.size) > MAX_BYTES)
        throw new Error(`Play reads up to ${MAX_BYTES / 1e6} MB.`);
      return notationPool.call((api) => api.read(source, options, puzzle), { signal });
    },
    [offer, options],
    offer !== undefined,
  );
  const boards = task.value?.boards ?? [];
  useLayoutEffect(() => {
    const first = boards.find(({ position }) => position)?.position;
    if (!first) return;
    setEarlierBoard(undefined);
    onRead(first);
  }, [task.value]);

  // A verdict on an answer says nothing about another puzzle. The text stays, to be read again.
  useLayoutEffect(() => {
    const isSamePuzzle = JSON.stringify(withoutMoves(position)) === JSON.stringify(offer?.puzzle);
    if (task.value?.isAnswer && !isSamePuzzle) setOffer(undefined);
  }, [position]);

  function type(text: string): void {
    setText(text);
    setOffer(undefined);
    setEarlierBoard(position.board);
  }

  function read(source: string | File, puzzle = withoutMoves(position)): void {
    type(typeof source === "string" ? source.slice(0, MAX_BYTES + 1) : "");
    setOffer({ source, puzzle });
    setOpen(true);
  }

  function readWith(options: ReadOptions): void {
    setOptions(options);
    if (offer || text) read(offer?.source ?? text, offer?.puzzle);
  }

  function mismatch(): Mismatch | undefined {
    if (!isOpen || earlierBoard !== position.board || !(offer || text.trim())) return undefined;
    const detail = "The board is still the earlier one.";
    if (task.value) return { headline: "Not shown", detail };
    return { headline: task.error ? "Cannot be read" : "Not read yet", detail };
  }

  const file = typeof offer?.source === "object" ? offer.source : undefined;
  return { isOpen, setOpen, text, file, options, task, type, read, readWith, mismatch: mismatch() };
}

export type Import = ReturnType<typeof useImport>;
