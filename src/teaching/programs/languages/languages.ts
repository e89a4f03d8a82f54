import { extname } from "node:path";
import { JAR, JAVA } from "./java.ts";
import { JAVASCRIPT, TYPESCRIPT } from "./javascript.ts";
import type { Language } from "./language.ts";
import { C, CPP, EXECUTABLE } from "./native.ts";
import { NOTEBOOK, PYTHON } from "./python.ts";

/** Of two files that differ only in their extension, the earlier language is the one to start. */
export const LANGUAGES = [PYTHON, NOTEBOOK, TYPESCRIPT, JAVASCRIPT, JAVA, C, CPP, JAR];

/** `text` is the start of the file, a character for each byte. */
export function languageOf(name: string, text = ""): Language | undefined {
  const named = (extension: string) => LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  const extension = extname(name).slice(1);
  return (
    named(extension) ??
    named(extension.toLowerCase()) ??
    (EXECUTABLE.entryPoint.test(text) ? EXECUTABLE : undefined)
  );
}
