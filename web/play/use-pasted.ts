// The pasted text and its boards. They are shown in front of the player's own position, and leave it as it is.
import type { Board, ReadOptions } from "nqueens/internal";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { notationPool } from "../work/pools.ts";
import { useTask } from "../work/use-task.ts";
import { hasMoves, isPlain, type Position, withoutMoves } from "./edits.ts";

const MAX_BYTES = 2_000_000;

/** What was handed to the page. Each handing is a new object, and is read afresh. */
interface Offer {
  source: string | File;
  /** What the text answers. */
  puzzle?: Position;
  /** There was neither a puzzle nor a move to lose, so its boards simply open. */
  opensBoards: boolean;
}

/** `open` makes a position the player's own. */
export function usePasted(own: Position, open: (position: Position) => void) {
  const [isOpen, setOpen] = useState(false);
  const [source, setSource] = useState<string | File>("");
  const [options, setOptions] = useState<ReadOptions>({});
  // All that is said of the text holds only for as long as the player's board is `over`.
  const [state, setState] = useState<{ over: Board; offer?: Offer; chosen?: number }>();
  const { offer, chosen } = state?.over === own.board ? state : { offer: undefined, chosen: undefined };
  const lastOpened = useRef<Board>(undefined);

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

  function choose(at: number): void {
    const position = offer?.opensBoards ? task.value?.boards[at].shown : undefined;
    if (position) {
      open(position);
      lastOpened.current = position.board;
    }
    setState({ over: (position ?? own).board, offer, chosen: at });
  }
  useLayoutEffect(() => task.value && choose(task.value.worst), [task.value]);

  function type(source: string | File): void {
    setSource(typeof source === "string" ? source.slice(0, MAX_BYTES + 1) : source);
    setState({ over: own.board });
  }

  function read(source: string | File, earlier?: Offer): void {
    const opensBoards = isPlain(own) && (!hasMoves(own) || own.board === lastOpened.current);
    const puzzle = isPlain(own) ? undefined : withoutMoves(own);
    type(source);
    setState({ over: own.board, offer: { puzzle, opensBoards, ...earlier, source } });
    setOpen(true);
  }

  function readWith(options: ReadOptions): void {
    setOptions(options);
    if (source) read(source, offer);
  }

  const dismiss = () => setState(undefined);

  function fold(isOpen: boolean): void {
    setOpen(isOpen);
    if (!isOpen) dismiss();
  }

  const front = chosen === undefined ? undefined : task.value?.boards[chosen];
  const hasText = typeof source !== "string" || source.trim() !== "";
  return {
    ...{ isOpen, source, options, task, front, fold, type, read, readWith, choose, dismiss },
    /** Whether the player's own position is hidden behind `front`. */
    isPreview: Boolean(front?.shown) && !offer?.opensBoards,
    /** Whether there is a text of which the board shows nothing. */
    isAside: state?.over === own.board && hasText && !front?.shown,
  };
}

export type Pasted = ReturnType<typeof usePasted>;
