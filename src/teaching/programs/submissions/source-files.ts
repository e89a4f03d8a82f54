// Reads what a student handed in, and tells code from documents and clutter.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { basename, join } from "node:path";
import { NQueensError } from "../../../base/support/errors.ts";
import { formatMemory, groupDigits } from "../../../base/support/text.ts";
import type { SourceFile } from "../languages/language.ts";
import { languageOf } from "../languages/languages.ts";
import { HEADER, MAKEFILE } from "../languages/native.ts";
import { bytesOf, filesUnder } from "../sandbox/paths.ts";

const CLUTTER = [
  "__MACOSX",
  "__pycache__",
  "node_modules",
  "venv",
  "site-packages",
  "CMakeFiles",
  "Thumbs.db",
  "desktop.ini",
];

/** Whether an editor, a system or a package manager left this path, or a folder on it. */
export const isClutter = (name: string) =>
  name.split("/").some((part) => /^\.(?!\.$)|~$/.test(part) || CLUTTER.includes(part));

/** A student may have handed one of these in for a program. */
const DOCUMENT =
  /\.(txt|md|rtf|pdf|docx?|odt|pages|pptx?|xlsx?|html?|tex|png|jpe?g|heic|gif|mp4|class|pyc)$/i;
const PACKED = /\.(zip|gz|tgz|tar|bz2|xz|rar|7z)$/i;
/** These go with a program or a class, and are nobody's work by themselves. */
const ACCESSORY =
  /^(readme|license|index\.html?$|cmakelists|(gnu)?makefile$|dockerfile$|gradlew|mvnw|setup\.py$)|\.(css|csv|tsv|json|xml|ya?ml|toml|cfg|ini|lock|iml|log|svg|o|param|dzn|gradle|properties|cmake|sln|\w+proj|d\.ts)$/i;

export const isZip = (name: string) => /\.zip$/i.test(name);
export const isPacked = (name: string) => PACKED.test(name);
export const isAccessory = (name: string) => ACCESSORY.test(basename(name)) || HEADER.test(name);
export const mayBeCode = (name: string) => !isAccessory(name) && !DOCUMENT.test(name) && !isPacked(name);

/** Some sites take only text, and some editors add the extension unasked. */
export const withoutTxt = (name: string) =>
  /\.txt$/i.test(name) && languageOf(name.slice(0, -4)) ? name.slice(0, -4) : name;

export const MOST = { files: 2000, bytes: 256 * 2 ** 20 };

export function requireModest(files: readonly { bytes: number }[]): void {
  if (files.length <= MOST.files && bytesOf(files) <= MOST.bytes) return;
  throw new NQueensError(
    "too-large",
    `It has over ${groupDigits(MOST.files)} files or ${formatMemory(MOST.bytes)}.`,
  );
}

const start = Buffer.allocUnsafe(256 * 1024);
const KEPT_OF_OTHER_FILES = 512;

/** A file that cannot be opened stays in the class, and fails when it is copied. */
export function readSource(path: string, givenName = basename(path)): SourceFile {
  const name = withoutTxt(givenName);
  let [text, bytes] = ["", 0];
  try {
    const file = openSync(path, "r");
    try {
      const isCode = mayBeCode(name) || HEADER.test(name) || MAKEFILE.test(name);
      text = start.toString(
        "latin1",
        0,
        readSync(file, start, { length: isCode ? start.length : KEPT_OF_OTHER_FILES }),
      );
      bytes = fstatSync(file).size;
    } finally {
      closeSync(file);
    }
  } catch {}
  return { name, path, bytes, text: text.replace(/^\xef\xbb\xbf/, ""), language: languageOf(name, text) };
}

const IGNORED = [".*", ...CLUTTER].map((name) => `**/${name}/**`);

/** All that a folder holds, with `prefix` before each name. Throws if that is too much. */
export function readFolder(folder: string, prefix = ""): SourceFile[] {
  const files = filesUnder(folder, IGNORED).filter(({ name }) => !isClutter(name));
  requireModest(files);
  return files.map(({ name }) => readSource(join(folder, name), prefix + name)).sort(byName);
}

const ORDER = new Intl.Collator("en", { numeric: true });

export const byName = (one: { name: string }, other: { name: string }) => ORDER.compare(one.name, other.name);
