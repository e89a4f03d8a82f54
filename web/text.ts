// Names and errors as the workbench words them. Rows and columns count from 1 here.
import type { Square } from "nqueens/internal";
import { messageOf, nameOptions } from "nqueens/text";

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** `squaresTested` or `level-moves` as a label. */
export const labelOf = (name: string) => capitalised(name.replace(/-|(?=[A-Z])/g, " ").toLowerCase());

export const squareName = ([row, column]: Square) => `row ${row + 1}, column ${column + 1}`;

/** The labels of the controls that set the library's options for reading a board. */
export const CONTROLS: Record<string, string> = {
  from: "Notation",
  size: "Board size",
  base: "First row",
  perColumn: "Order",
  columnFirst: "Order",
  origin: "Row 1",
  queenMark: "Queen mark",
  blockMark: "Block mark",
  diagonals: "Diagonals to use",
  encoding: "Encoding",
};

/** Names a control wherever a message of the library names an option. */
export const namingControls = (message: string) =>
  nameOptions(message, (option, value) => {
    if (option === "board") return "the puzzle first";
    const choice = CONTROLS[option] === "Order" ? "columns first" : value;
    return Object.hasOwn(CONTROLS, option)
      ? `“${CONTROLS[option]}${choice ? `: ${choice}` : ""}”`
      : undefined;
  });

export const problemText = (error: unknown) => namingControls(messageOf(error));
