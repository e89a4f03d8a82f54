import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { IS_WINDOWS } from "./process-tree.ts";

/** A program in its scratch folder. All paths are absolute. */
export interface Sources {
  dir: string;
  file: string;
  /** Its other files in this language that have no entry point. */
  helpers: string[];
  /** The folder that the file was copied from. */
  origin: string;
}

export interface Commands {
  build?: string[];
  run: string[];
}

export interface Language {
  name: string;
  extensions: string[];
  /** Matches the text of a file that can be started. */
  entryPoint: RegExp;
  /** `tool` gives the first of some commands that is on the PATH. The size is added to `run`. */
  commands(sources: Sources, tool: (...names: string[]) => string): Commands;
}

/** Where a compiler puts its result if it is told nothing, so that a `build` template can do without `run`. */
export const builtFile = (dir: string) => join(dir, IS_WINDOWS ? "a.exe" : "a.out");

// A compiler that stops at the first error has that one in its last lines.
const compiledBy =
  (...compilers: string[]): Language["commands"] =>
  ({ dir, file, helpers, origin }, tool) => {
    const flags = ["-O2", "-w", "-Wfatal-errors", "-pthread", "-iquote", origin];
    return {
      build: [tool(...compilers), ...flags, file, ...helpers, "-o", builtFile(dir), "-lm"],
      run: [builtFile(dir)],
    };
  };

const JAVA_MAIN = /\bvoid\s+main\s*\(/;

/** The names in a Java file: its package, its public type, and the outermost class around `main`. */
function javaNames(text: string) {
  const code = text.replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g, " ");
  const names: { space?: string; shown?: string; main?: string } = {
    space: /^\s*package\s+([^\s;]+)/m.exec(code)?.[1],
  };
  let [depth, outer] = [0, ""];
  const tokens =
    /[{}]|\b(public\s+(?:\w+\s+)*?)?(?:class|interface|enum|record)\s+([\p{L}\d_$]+)|\bvoid\s+main\s*\(/gu;
  for (const [token, isPublic, name] of code.matchAll(tokens)) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    else if (!name) names.main ??= outer;
    else if (depth === 0) [outer, names.shown] = [name, isPublic ? name : names.shown];
  }
  return names;
}

/** A course's site renames files, but javac wants each to have the name of its public class. */
const javaCommands: Language["commands"] = ({ dir, file, helpers }, tool) => {
  const copies = [file, ...helpers].map((path, at) => {
    const text = new TextDecoder().decode(readFileSync(path));
    const names = javaNames(text);
    const copy = join(dir, `.java-${at}`, names.shown ? `${names.shown}.java` : basename(path));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, text);
    return { copy, ...names };
  });
  const [{ space, main, shown }] = copies;
  const start = [space, main || shown || basename(file, extname(file))].filter(Boolean).join(".");
  const flags = ["-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "1", "-sourcepath", "", "-d", dir];
  return {
    build: [tool("javac"), ...flags, ...copies.map(({ copy }) => copy)],
    run: [tool("java"), "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", dir, start],
  };
};

export const PYTHON: Language = {
  name: "Python",
  extensions: ["py"],
  entryPoint: /__main__|\bsys\.(argv|stdin)|\binput\(|^print\(/m,
  // On Windows, python3 is often a link to the app store.
  commands: ({ file }, tool) => ({
    run: [IS_WINDOWS ? tool("py", "python") : tool("python3", "python"), file],
  }),
};

export const JAVASCRIPT: Language = {
  name: "JavaScript",
  extensions: ["js", "mjs", "cjs", "ts", "mts", "cts"],
  entryPoint: /process\.(argv|stdin)|readFileSync|^console\.log/m,
  commands: ({ file }) => ({ run: [process.execPath, file] }),
};

const LANGUAGES: Language[] = [
  PYTHON,
  JAVASCRIPT,
  { name: "Java", extensions: ["java"], entryPoint: JAVA_MAIN, commands: javaCommands },
  { name: "C", extensions: ["c"], entryPoint: /\bmain\s*\(/, commands: compiledBy("gcc", "cc", "clang") },
  {
    name: "C++",
    extensions: ["cpp", "cc", "cxx", "c++"],
    entryPoint: /\bmain\s*\(/,
    commands: compiledBy("g++", "c++", "clang++"),
  },
];

export const EXECUTABLE: Language = {
  name: "executable",
  extensions: [],
  // A script's first line, or the mark of ELF, Windows or Mach-O. Archives often lose or invent the permission.
  entryPoint: /^(#!|\x7fELF|MZ|\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe)/,
  commands: ({ file }) => ({ run: [file] }),
};

/** `text` is the start of the file, a character for each byte. */
export function languageOf(path: string, text: string): Language | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  const named = LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  return named ?? (EXECUTABLE.entryPoint.test(text) ? EXECUTABLE : undefined);
}
