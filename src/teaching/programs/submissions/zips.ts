import { isUtf8 } from "node:buffer";
import { createWriteStream, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Entry, ZipFile } from "yauzl";
import { messageOf, NQueensError } from "../../../base/support/errors.ts";
import { formatMemory, groupDigits } from "../../../base/support/text.ts";
import { bytesOf } from "../sandbox/paths.ts";
import { isClutter, requireModest } from "./source-files.ts";

/** For a whole export. Each student's share has a far lower limit. */
const MOST = { entries: 200_000, bytes: 8 * 2 ** 30 };
const UTF8_FLAG = 0x800;

interface Member {
  /** A folder's ends in a slash. */
  name: string;
  bytes: number;
  entry: Entry;
}

const isLink = ({ externalFileAttributes }: Entry) => externalFileAttributes >>> 28 === 0o12;

/** Calls `use` with the members of a zip, but for links and clutter. */
async function withZip<Result>(path: string, use: (members: Member[], zip: ZipFile) => Promise<Result>) {
  const { getFileNameLowLevel, openPromise } = (await import("yauzl")).default;
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false });
  try {
    if (zip.entryCount > MOST.entries) throw new Error(`it has over ${groupDigits(MOST.entries)} files`);
    const members: Member[] = [];
    for await (const entry of zip.eachEntry()) {
      // Many programs write UTF-8 without saying so.
      const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
      const name = getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false).replace(
        /^(\.?\/)+/,
        "",
      );
      if (name && !isClutter(name) && !isLink(entry))
        members.push({ name, bytes: entry.uncompressedSize, entry });
    }
    return await use(members, zip);
  } finally {
    zip.close();
  }
}

/** The reader fails on a member that is longer than the zip says. */
async function extract(members: Member[], zip: ZipFile, folder: string): Promise<void> {
  for (const { name, entry } of members) {
    if (name.split("/").includes("..")) throw new Error(`${name} points outside it`);
    const path = join(folder, name);
    mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (entry.isEncrypted()) throw new Error("it needs a password");
    if (!name.endsWith("/")) await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path));
  }
}

const unopened = (name: string, cause: unknown) =>
  cause instanceof NQueensError
    ? cause
    : new NQueensError(
        "invalid-input",
        `${name} cannot be unpacked: ${messageOf(cause).replace(/^End of central.*/, "it is no zip, or was cut short")}.`,
        { cause },
      );

export const namesInZip = (path: string) =>
  withZip(path, async (members) => members.map(({ name }) => name)).catch(() => []);

/** Unpacks one student's zip, which counts against the limit together with the files `beside` it. */
export function unpackWork(path: string, name: string, folder: string, beside: readonly { bytes: number }[]) {
  return withZip(path, (members, zip) => {
    requireModest([...beside, ...members.filter(({ name }) => !name.endsWith("/"))]);
    return extract(members, zip, folder);
  }).catch((error) => Promise.reject(unopened(name, error)));
}

/**
 * Unpacks a zip that may hold a class. A file or folder in it that is too large or damaged fails alone: the result
 * gives the reason by its path.
 */
export function unpackExport(path: string, folder: string, isStudent: (name: string) => boolean) {
  return withZip(path, async (members, zip) => {
    const partsOf = ({ name }: Member) => name.split("/").filter(Boolean);
    const isWrapper = (depth: number) => {
      const below = members.filter(
        (member) => !member.name.endsWith("/") || partsOf(member).length > depth + 1,
      );
      const [first] = below.map((member) => partsOf(member)[depth]);
      return (
        first &&
        !isStudent(first) &&
        below.every((member) => partsOf(member)[depth] === first && partsOf(member).length > depth + 1)
      );
    };
    let depth = 0;
    while (depth < 4 && isWrapper(depth)) depth++;
    const shares = new Map<string, Member[]>();
    for (const member of members) {
      const share = partsOf(member)
        .slice(0, depth + 1)
        .join("/");
      if (!shares.get(share)?.push(member)) shares.set(share, [member]);
    }
    const faults = new Map<string, string>();
    let bytes = 0;
    for (const [share, own] of shares) {
      try {
        requireModest(own.filter(({ name }) => !name.endsWith("/")));
        bytes += bytesOf(own);
        if (bytes > MOST.bytes) break;
        await extract(own, zip, folder);
      } catch (error) {
        if (share.split("/").includes("..")) throw error;
        mkdirSync(dirname(join(folder, share)), { recursive: true });
        faults.set(join(folder, share), unopened(share, error).message);
      }
    }
    if (bytes > MOST.bytes) throw new Error(`it holds over ${formatMemory(MOST.bytes)}`);
    return faults;
  }).catch((error) => Promise.reject(unopened(path, error)));
}
