import { readFileSync } from "node:fs";
import { NQueensError } from "../../../base/support/errors.ts";
import {
  canStart,
  isTest,
  type Language,
  type SourceFile,
  stemOf,
  withImports,
  wordFor,
} from "./language.ts";

const NO_CODE = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const TOKEN =
  /[{}]|\b(public\s+(?:\w+\s+){0,3}?)?(?:class|interface|enum|record)\s+([\p{L}\d_$]+)|\bvoid\s+main\s*\(/gu;

/** The names in a Java file: its package, its outer types, the public one, and the one around `main`. */
function namesIn(text: string) {
  const code = text.replace(NO_CODE, " ");
  const names: { space?: string; types: string[]; shown?: string; main?: string; words: Set<string> } = {
    space: /\bpackage\s+([^\s;]+)/.exec(code)?.[1],
    types: [],
    words: new Set(code.match(/[\p{L}\d_$]+/gu)),
  };
  let depth = 0;
  for (const [token, isPublic, name] of code.matchAll(TOKEN)) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    else if (!name) names.main ??= names.types.at(-1);
    else if (depth > 0) names.words.delete(name);
    else {
      names.types.push(name);
      if (isPublic) names.shown = name;
    }
  }
  return names;
}

const known = new WeakMap<SourceFile, ReturnType<typeof namesIn>>();

function namesOf(file: SourceFile) {
  const names = known.get(file) ?? namesIn(file.text);
  known.set(file, names);
  return names;
}

/** Java would size its heap by the machine, and pass the cap before it collects its garbage. */
const heapFor = (memory?: number) => (memory ? [`-Xmx${Math.floor((0.75 * memory) / 2 ** 20)}m`] : []);

export const JAVA: Language = {
  extensions: ["java"],
  entryPoint: /\bvoid\s+main\s*\(/,
  /** A file that declares one of the same types is another version, or another student's. */
  imports(file, others) {
    const { words, types: own } = namesOf(file);
    return others.filter((other) => {
      const types = other.language === JAVA ? namesOf(other).types : [];
      return types.some((type) => words.has(type)) && !types.some((type) => own.includes(type));
    });
  },
  recipes({ main, files }, tools, memory) {
    if (!canStart(main)) throw new NQueensError("unsupported", `${main.name} has no main method to start.`);
    const others = files.filter((file) => !isTest(file));
    const declared = new Set<string>();
    const texts: Record<string, string> = {};
    let start = "";
    for (const [at, file] of withImports(main, others).entries()) {
      const text = new TextDecoder().decode(readFileSync(file.path));
      const { space, types, shown, main: around } = namesIn(text);
      const inSpace = (type: string) => (space ? `${space}.${type}` : type);
      if (types.some((type) => declared.has(inSpace(type)))) continue;
      for (const type of types) declared.add(inSpace(type));
      // A course's site renames files, but javac wants each to have the name of its public class.
      texts[`.java-${at}/${shown ?? stemOf(file.name)}.java`] = text;
      start ||= inSpace(around ?? shown ?? stemOf(file.name));
    }
    const flags = ["-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "1", "-sourcepath", "", "-d", "."];
    const encodings = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
    return [
      {
        texts,
        build: [tools.require("javac"), ...flags, ...Object.keys(texts)],
        run: [tools.require("java"), ...heapFor(memory), ...encodings, "-cp", ".", start],
      },
    ];
  },
};

export const JAR: Language = {
  extensions: ["jar"],
  entryPoint: /(?!)/,
  imports: () => [],
  recipes: ({ main }, tools, memory) => [
    { run: [tools.require("java"), ...heapFor(memory), "-jar", wordFor(main)] },
  ],
};
