// The text of a checkpoint: docs/checkpoint-format.md. Each line is a JSON object that ends in a checksum.

import { NQueensError, throwIfAborted } from "../../base/support/errors.ts";
import { damaged, type OnStretch, readHeader, readRecord, requireOwnPieces } from "../ledger/saved-count.ts";
import { SAVED_FORMAT, type Tally } from "../ledger/tally.ts";
import { crc32, isFileAt, readLines } from "./log-file.ts";

const OPENING = `{"format":"${SAVED_FORMAT}",`;
const ENDING = /,"crc":"([0-9a-f]{8})"\}\r?\n?$/;
const BYTE_ORDER_MARK = "\xef\xbb\xbf";
const MAX_LINE_LENGTH = 2 ** 26;

/** Makes a file's lines in order. A checksum covers the earlier lines too, which ties each to its place. */
export class LineWriter {
  #crc: number;
  #lead: string;

  constructor(earlier?: CheckpointContent) {
    this.#crc = earlier?.crc ?? 0;
    this.#lead = earlier?.isUnended ? "\n" : "";
  }

  line(value: object): string {
    const body = JSON.stringify(value).slice(0, -1);
    this.#crc = crc32(body, this.#crc);
    const lead = this.#lead;
    this.#lead = "";
    return `${lead}${body},"crc":"${this.#crc.toString(16).padStart(8, "0")}"}\n`;
  }
}

export interface CheckpointContent {
  /** Undefined if not even the first line is whole. */
  tally?: Tally;
  /** The bytes of the whole lines, and their checksum. A torn write may follow them. */
  length: number;
  crc: number;
  /** The last of them lacks only its line feed, as when an editor has stripped it. */
  isUnended?: boolean;
}

function notACheckpoint(path: string, firstLine: string): NQueensError {
  const wasOne = firstLine.includes(SAVED_FORMAT) && firstLine.includes('"crc"');
  const why = wasOne ? " as nqueens wrote it: its text has been reformatted" : "";
  return new NQueensError("invalid-input", `${path} is not an nqueens checkpoint${why}.`);
}

/** A crash cuts a write short. After a power cut, the blocks that never reached the disk read as zeros. */
function looksTorn(line: string): boolean {
  return !line.endsWith("\n") || line.includes("\0");
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Whether the file begins as a checkpoint does. It is not read to its end. */
export async function isCheckpoint(path: string): Promise<boolean> {
  if (!(await isFileAt(path).catch(() => false))) return false;
  for await (const line of readLines(path, OPENING.length)) return line.includes(OPENING);
  return false;
}

/** Reads a checkpoint, or refuses it by name. Only its last line may be torn, and that line is ignored. */
export async function readCheckpoint(
  path: string,
  { onStretch, signal }: { onStretch?: OnStretch; signal?: AbortSignal } = {},
): Promise<CheckpointContent> {
  await isFileAt(path);
  const content: CheckpointContent = { length: 0, crc: 0 };
  let number = 0;
  let torn: NQueensError | undefined;
  for await (const raw of readLines(path, MAX_LINE_LENGTH)) {
    throwIfAborted(signal);
    if (++number > 1 && raw.trim() === "") {
      // Blank lines may trail the file, but no record may follow them.
      torn ??= damaged(path, `line ${number} is blank`);
      continue;
    }
    if (torn) throw torn;
    const line = number === 1 && raw.startsWith(BYTE_ORDER_MARK) ? raw.slice(BYTE_ORDER_MARK.length) : raw;
    const ending = ENDING.exec(line.slice(-32));
    if (number === 1 && !line.startsWith(OPENING.slice(0, line.length))) throw notACheckpoint(path, line);
    const crc = ending && crc32(line.slice(0, -ending[0].length), content.crc);
    if (!ending || crc !== Number.parseInt(ending[1], 16)) {
      // Something whole that only begins like a checkpoint, such as a saved state, is not a torn one.
      if (number === 1 && /"runs":/.test(line)) throw notACheckpoint(path, line);
      torn = damaged(path, `line ${number} fails its checksum`);
      if (!looksTorn(line) || line.length > MAX_LINE_LENGTH) throw torn;
      continue;
    }
    if (!content.tally) content.tally = readHeader(parseJson(line), path);
    else
      for (const stretch of readRecord(parseJson(line), content.tally, `${path}, line ${number},`))
        onStretch?.(stretch, content.tally);
    content.length += raw.length;
    content.crc = crc;
    content.isUnended = !raw.endsWith("\n");
  }
  if (content.tally) requireOwnPieces(content.tally, path);
  return content;
}
