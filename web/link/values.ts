// The text forms that links and fields share. Each parser throws a sentence for the person who typed it.

import { parseSizes } from "nqueens/experiments";
import { refuseValue, type Square } from "nqueens/internal";
import { formatMethod, parseMethod, parseWhole } from "nqueens/text";
import { distinct } from "../board/squares.ts";
import { MAX_TIMEOUT, type MethodChoice } from "./settings.ts";

const MAX_SIZES = 100;

/** The workbench prints digits in groups, so it takes them back too. */
export const ungrouped = (text: string) =>
  text.trim().replace(/^\d{1,3}(,\d{3})+$/, (digits) => digits.replaceAll(",", ""));

export const parseGrouped = (name: string, text: string, min: number, max: number) =>
  parseWhole(name, ungrouped(text), min, max);

export function parseTimeout(text: string): number {
  const seconds = /^\d*\.?\d{1,3}$/.test(text.trim()) ? Number(text) : 0;
  if (seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  return refuseValue("The time limit", `a number of seconds from 0.001 to ${MAX_TIMEOUT}`, text);
}

export const splitList = (text: string, separator: string | RegExp) => text.split(separator).filter(Boolean);

/** `1,2;3,4`, counting from 1. */
export function parseSquares(name: string, text: string, n: number, columns = n): Square[] {
  const squares = splitList(text, ";").map((pair): Square => {
    const parts = pair.split(",");
    if (parts.length !== 2) refuseValue(name, "written as row,column", pair);
    return [
      parseGrouped(`${name}'s row`, parts[0], 1, n) - 1,
      parseGrouped(`${name}'s column`, parts[1], 1, columns) - 1,
    ];
  });
  return distinct(squares);
}

export const formatSquares = (squares: readonly Square[]) =>
  squares.map(([row, column]) => `${row + 1},${column + 1}`).join(";");

/** `1 3 4 2` or `1,3,4,2`: one column for each row, counting from 1; or nothing. */
export function parseStart(text: string, n: number): number[] {
  const columns = splitList(text, /[\s,]+/).map((part) => parseGrouped("A column", part, 1, n) - 1);
  if (columns.length === 0 || columns.length === n) return columns;
  return refuseValue("The start", `${n} columns, one for each row`, text);
}

export const formatStart = (start: readonly number[]) => start.map((column) => column + 1).join(",");

/** Checks sizes such as `4..12,20`, and keeps them as text for `--sizes`. */
export function checkSizes(text: string): string {
  const sizes = parseSizes(text);
  if (sizes.length > MAX_SIZES) refuseValue("The sizes", `at most ${MAX_SIZES} in number`, text);
  // The field then shows how a text such as 1,024 was read.
  if (/[\s,]0/.test(text)) return sizes.join(",");
  return splitList(text.replace(/\s*(\.\.|:)\s*/g, "$1"), /[\s,]+/).join(",");
}

/** A method as the library writes it, with any `@revision` after its name. It is shown in commands, so it must be plain. */
export function parseChoice(text: string): MethodChoice {
  const { method, options } = parseMethod(text);
  const [, name, revision] = /^([\w-]+)(?:@(\d{1,6}))?$/.exec(method) ?? [];
  const settings = Object.entries(options) as MethodChoice["options"];
  if (!name || !settings.flat().every((word) => /^[\w.+-]+$/.test(word)))
    refuseValue("A method", "written as name@revision:option=value", text);
  return { name, ...(revision && { revision: Number(revision) }), options: settings };
}

export const formatChoice = ({ name, revision, options }: MethodChoice) =>
  formatMethod(revision === undefined ? name : `${name}@${revision}`, Object.fromEntries(options));

/** As `--method` and `--methods` take it. */
export const specOf = (choice: MethodChoice) => formatChoice({ ...choice, revision: undefined });
