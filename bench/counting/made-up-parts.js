// Checkpoints of n = 30 with invented subtotals, written from docs/checkpoint-format.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

const [PIECES, PARTS] = [21_231_093, 1000];
const STRIPE = Math.floor(PIECES / (PARTS * 1024));
const BOARD = { n: 30, queens: [], blocked: [], diagonals: [] };

function fmix32(value) {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Threads finish their pieces out of order, so a save of a few pieces has few that are neighbours. */
function* savesOf(from, to, piecesPerSave) {
  const pieces = Array.from({ length: to - from }, (_, at) => from + at);
  if (piecesPerSave === Infinity) return yield [{ from, to }];
  pieces.sort((a, b) => fmix32(a) - fmix32(b));
  for (let at = 0; at < pieces.length; at += piecesPerSave) {
    const runs = [];
    for (const piece of pieces.slice(at, at + piecesPerSave).sort((a, b) => a - b)) {
      if (runs.at(-1)?.to === piece) runs.at(-1).to++;
      else runs.push({ from: piece, to: piece + 1 });
    }
    yield runs;
  }
}

export function writeMadeUpParts(folder, piecesPerSave) {
  mkdirSync(folder);
  let total = 0n;
  for (let part = 1; part <= PARTS; part++) {
    let [text, crc, saves] = ["", 0, 0];
    const addLine = (value) => {
      const body = JSON.stringify(value).slice(0, -1);
      crc = crc32(body, crc);
      text += `${body},"crc":"${crc.toString(16).padStart(8, "0")}"}\n`;
    };
    const invent = ({ from, to }) => {
      const solutions = Array.from({ length: to - from }, (_, at) => 7900 * fmix32(from + at));
      total += BigInt(solutions.reduce((sum, each) => sum + each));
      return { pass: "main", from, to, thirds: solutions.map((each) => `${3 * each}`) };
    };
    addLine({ format: "nqueens-count", version: 1, pieceFormat: 2, board: BOARD, part: `${part}/${PARTS}` });
    for (let round = 0; round * PARTS * STRIPE < PIECES; round++) {
      const from = (round * PARTS + ((part - 1 + fmix32(round)) % PARTS)) * STRIPE;
      if (from >= PIECES) continue;
      for (const runs of savesOf(from, Math.min(from + STRIPE, PIECES), piecesPerSave))
        addLine({ seconds: 8.000125 * saves++, runs: runs.map(invent) });
    }
    writeFileSync(join(folder, `${part}.ckpt`), text);
  }
  return { files: `"${folder}"/*.ckpt`, total };
}
