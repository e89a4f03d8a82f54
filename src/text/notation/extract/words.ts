import { ambiguous, cutShort, MAX, pastLimit, unreadable } from "../entry.ts";
import { chessPart } from "../formats/chess.ts";
import { Scanner } from "../scan/brackets.ts";
import type { Line, Lines } from "../scan/lines.ts";
import { FOLD, isPermutation, type Numbers, spreadOf } from "../scan/numbers.ts";
import { type Part, partOf } from "../span.ts";
import { groupParts, type Place, withLabel } from "./groups.ts";
import { hasWords, isOtherData, labelOf, namesBlocked, SIZE } from "./labels.ts";
import { countsUp, numberParts, refuseStrayWord } from "./numbers.ts";
import { labelledRow, namedPart } from "./phrases.ts";

// Finds the boards in a line that has words or brackets, and gives each the words beside it as its label.

const NUMBER = String.raw`(?:\d+(?:\.0+)?|-1|_|\0)`;
const NUMBERS = String.raw`${NUMBER}(?:(?:[ ,;\t|]{1,20}|[-/]| ?(?:->|→) ?)${NUMBER}){1,50000}|\d{3,10}`;
const SQUARES = String.raw`(?!q\d+\W*(?:$|\p{L}{2}))(?:[q♛♕]?[a-z][1-9]\d?(?:[\s,;"'-]+|,? and )?\b){1,999}(?<=\d)(?! ?=|[[(])`;
/** Numbers or squares that stand alone: no part of a word, a decimal, a time or a label such as "3:". */
const [START, END] = [/(?<![\p{L}\d_./\0#\\]|\d[:-]|\B-)/u, /(?![\p{L}\d_:)/%\0]|[.-]\d)/u];
const RUN = new RegExp(`${START.source}(?:${SQUARES}|${NUMBERS})${END.source}`, "giu");

/** A prompt or the start of a time, which the next number may complete. */
const MAY_LEAD = /(\b(enter|how many)\b[^:?]{0,60}[:?]|\bn ?[:=]|(?<![\d:])\d\d?:\d\d?:) *$/i;

/** A list's end may touch a label, as in "Solution 1:2 4 1 3Done". It is set free if the list needs it. */
function withFreeEnds(run: string, at: number, text: string): string {
  const [before, values] = [text.slice(Math.max(at - 2, 0), at), run.split(/\D+/).map(Number)];
  const [isWhole, { max }] = [isPermutation(values) && !countsUp(values), spreadOf(values)];
  const needsFirst = isWhole && /\p{L}$|\d-/u.test(before) && !isPermutation(values.slice(1));
  const needsLast = isWhole && /[\p{L}:]/u.test(text[at + run.length] ?? "") && values.at(-1) !== max;
  const followsNumber = /\d:/.test(before) && (/^\d\D/.test(run) || (isWhole && run[0] !== "0"));
  return `${needsFirst || followsNumber ? " " : ""}${run}${needsLast ? " " : ""}`;
}

function runParts(run: string, before: string, folded: readonly Int32Array[], place: Place): Part[] {
  const { line, settings } = place;
  const squares = /^\D/.test(run) && chessPart(run.split(/(?:[\s,;"'-]|and)+/), line);
  // One letter with numbers that count up may head the columns of a grid, as V1 V2 V3 does.
  if (squares) return [{ ...squares, isRuler: /^(\D)[01]\W+\1[12]\W+\1[23]/.test(run) }];
  const whole = (values: Numbers) => [partOf("numbers", line, { values, isWhole: true })];
  const isNumbered = /\b(solution|answer|board)\s*(#|no\.?)?\s*\d+\s*:\s*$/i.test(before);
  const digits = /^\d+$/.test(run) ? Array.from(run, Number) : undefined;
  const isNamed =
    digits && digits.length > 3 && isPermutation(digits) && labelOf(before, settings)?.role === "queens";
  if (digits || /^\d{1,3}(,\d{3})+$|^\d+,0\d/.test(run))
    return digits && (isNumbered || isNamed) ? whole(digits) : [];
  const text = settings.isPuzzle ? run.replace(/^(\d+)[-/](\d+)$/, "$1 $2") : run;
  const parts = numberParts(text, line, settings, folded) ?? [];
  const values = parts.length === 1 && parts[0].style === "" ? parts[0].values : undefined;
  if (values && isNumbered && values.length < 4) return whole(values);
  const mayLead = values && MAY_LEAD.test(before) && !isPermutation(values);
  if (mayLead && settings.size === values.length - 1) return whole(values.slice(1));
  if (mayLead && !settings.size && (values[0] === values.length - 1 || isPermutation(values.slice(1))))
    throw ambiguous(line, `the first number, ${values[0]}, may be no part of the list. Give \`size\`.`);
  // "Solution 2 3 1 4 2" begins with its own number.
  const isCounted = values && /(solution|answer|board|no\.?)\s?$/i.test(before) && !isPermutation(values);
  return isCounted && isPermutation(values.slice(1)) ? whole(values.slice(1)) : parts;
}

/** Amid words, a few values are a board only under a label, and more only if they fit on one. */
function isStray(parts: readonly Part[], before: string, after: string, { settings }: Place): boolean {
  const [part, second] = parts.filter(({ shape }) => shape !== "edge");
  if (!part || second || (part.isWhole && part.style !== "indexed")) return !part;
  const { shape, style, values, row } = part;
  const isOne = values.length === 1;
  if (!hasWords(before) && !hasWords(after)) return isOne && style !== "[";
  const label = labelOf(before, settings);
  const hasColon = /[:=]\W*$/.test(before);
  const isLedIn = /([:=,]|\b(at|on|are|queens?|blocked|rows?|col\w*))\s*$/i.test(before);
  const isNamed = isLedIn && label && label.role !== "unknown";
  if (shape === "squares" && style !== "indexed") {
    const isFew = style === "" || (style === "chess" && values.length < 6);
    const isMarked =
      (!label && /^\W*([\p{L}#*♛♕]+\W*){0,2}$|^\W+\d+\W*$/u.test(after)) || namesBlocked(before + after);
    return isFew && !hasColon && !isNamed && !isMarked;
  }
  if (shape === "fault") return !hasColon && label?.role === "unknown";
  const count = row?.cells.length ?? (shape === "squares" ? values.length / 2 : values.length || 4);
  if (count < 4) return !isNamed || (isOne && (style !== "[" || /^\s*[*\w]/.test(after)));
  const isRunning =
    label?.isSentence || (label?.role === "unknown" && !hasColon && hasWords(after.replace(/\(.*/, "")));
  const fits = hasWords(after) ? isPermutation(values) : spreadOf(values).max <= count;
  const namesLines = /(rows|columns) $/i.test(before) && hasWords(after) && countsUp(values);
  return shape === "numbers" && (namesLines || (isRunning === true && (!fits || countsUp(values))));
}

/** Neighbouring values with no new words between them, and the text on either side. */
type Run = { before: string; parts: Part[]; after: string };

function labelled({ before, parts, after }: Run, { line, settings }: Place): Part[] {
  const hasSquares = parts.some(({ shape }) => shape === "squares");
  if (isOtherData(before) && !(hasSquares && settings.isPuzzle)) return [];
  if (/^[\s,|]*\.\.\./.test(after) || /(^|[^\p{L}\s.])\s*\.\.\.[ ,]*$/u.test(before)) throw cutShort(line);
  const isOdd = parts.some(({ shape, values }) => shape === "numbers" && values.length < 4);
  if (hasSquares && (isOdd || /^[\s,;:=|]+-?[\d.]*\d[\s,;]*$/.test(after)))
    throw unreadable(line, "a square here has a number too many or too few.");
  const isHeaded = hasSquares && /[:=]\W*$/.test(before);
  // "Solution 2: (1,3) (2,1) …" is a board of its own, but "Queen 2: (2,1)" is part of one.
  const edges = isHeaded && parts[0].values.length > 2 ? [partOf("edge", line)] : [];
  return [...edges, ...withLabel(parts, labelOf(before, settings, hasSquares ? after : ""), isHeaded)];
}

/** The parts of a line; an open bracket takes further lines. `around` is the lines above and below. */
export function wordedParts(source: Line, lines: Lines, around: readonly string[], place: Place): Part[] {
  const { line, settings } = place;
  const scanner = new Scanner(source, lines);
  const [sizes, runs]: [Part[], Run[]] = [[], []];
  let [text, count, folds] = ["", 0, 0];
  function add(parts: Part[], before: string): void {
    if (++count > MAX.values / 3) throw pastLimit(line, (MAX.values / 3) | 0, "brackets in a line");
    const [run, last, [next]] = [runs.at(-1), runs.at(-1)?.parts.at(-1), parts];
    const isLoose = (part?: Part) =>
      part?.shape === "squares" && !part.isWhole && !part.label && part.style === next.style;
    const isLabel = before.length > 1 && (hasWords(before) || / [-!~¬]$/.test(before));
    if (!run || (isLabel && before.trim() !== run.before.trim())) runs.push({ before, parts, after: "" });
    else if (last && isLoose(last) && isLoose(next)) (last.values as number[]).push(...next.values);
    else for (const part of parts) run.parts.push(part);
  }
  /** Takes the sizes and the runs out of the text so far, and leaves what follows the last. */
  function takeText(): void {
    if (text.length > MAX.proseLine && !text.includes(FOLD) && !/\d[ ,;\t]+\d/.test(text.slice(-99)))
      throw pastLimit(line, MAX.proseLine, "characters in a line of other text");
    if (!/[\d_\0]/.test(text)) return;
    const [stated = "", n = "", side = n] = text.length > MAX.proseLine ? [] : (SIZE.exec(text) ?? []);
    text = text.replace(stated, " ").replace(/(?<=\d, ?\d{1,9}),? and (?=\d+\W*$)/, ", ");
    text = text.replace(/(?<!\d)\d+(?:[ ,]{1,3}\d+){3,999}/g, withFreeEnds);
    if (side)
      sizes.push(partOf("size", line, { values: [Number(side)], isWhole: n !== "" && !hasWords(text) }));
    refuseStrayWord(text, line, around, settings);
    let end = 0;
    for (const { 0: run, index } of text.matchAll(RUN)) {
      const [before, start] = [text.slice(end, index), folds];
      folds += run.split(FOLD).length - 1;
      const parts = runParts(run, before, scanner.line.folded.slice(start, folds), place);
      if (isStray(parts, before, text.slice(index + run.length, index + run.length + 80), place)) continue;
      add(parts, before);
      end = index + run.length;
    }
    text = text.slice(end);
  }
  for (let abandoned = 0; abandoned < 100; ) {
    text += scanner.match(/[^[({]*/y);
    const [start, { text: opening }] = [scanner.at, scanner.line];
    if (start >= opening.length) break;
    const group = scanner.group();
    const parts = group ? groupParts(group, place) : [];
    const inside = opening.slice(start, Math.min(Math.max(scanner.at, start), start + 80));
    abandoned += Number(!group);
    const isNext = runs[0] && text.length < 3 && parts[0]?.shape === "squares";
    if (isNext || !isStray(parts, text, scanner.line.text.slice(scanner.at, scanner.at + 40), place)) {
      takeText();
      add(parts, text);
      text = "";
    }
    // Only the words of another bracket stay, so that the numbers on either side do not run together.
    else
      text += /^\(row [^"]*\)$/i.test(inside) ? ` ${inside} ` : ` (${inside.replace(/[^\p{L}]+/gu, "·")}) `;
  }
  const phrase =
    runs[0] || text.length > MAX.proseLine ? undefined : (namedPart(text, place) ?? labelledRow(text, place));
  if (phrase) return [phrase];
  takeText();
  // Words label the values after them, unless the line starts with squares and no label has a colon.
  const isBackward =
    runs[0]?.parts[0].shape === "squares" && !hasWords(runs[0].before) && !/:| [-!~¬]$/.test(runs[1]?.before);
  const afters = runs.map((_, at) => (at === runs.length - 1 ? text : isBackward ? runs[at + 1].before : ""));
  const parts = runs.flatMap((run, at) =>
    labelled({ ...run, before: isBackward && at > 0 ? "" : run.before, after: afters[at] }, place),
  );
  const prose = parts[0] || sizes[0]?.isWhole ? [] : [partOf("prose", line, { text: runs[0] ? "" : text })];
  return sizes.concat(parts, prose);
}
