// C and C++, and programs that come as executables.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { NQueensError } from "../../../base/support/errors.ts";
import { IS_WINDOWS } from "../sandbox/process-tree.ts";
import type { Toolchain } from "../sandbox/toolchain.ts";
import {
  canStart,
  isTest,
  type Language,
  type Project,
  type Recipe,
  type SourceFile,
  stemOf,
  withImports,
  wordFor,
} from "./language.ts";

/** Where a compiler puts its result if it is told nothing, so that a `build` template can do without `run`. */
export const BUILT_FILE = IS_WINDOWS ? "./a.exe" : "./a.out";

export const HEADER = /\.(h|hh|hpp|hxx|tpp|inl|inc)$/i;
export const MAKEFILE = /(^|\/)(GNUm|[Mm])akefile$/;

/** The marks of each system's machine code. */
const MAGIC = { linux: /^\x7fELF/, win32: /^MZ/, darwin: /^(\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe)/ };
const SYSTEMS = { linux: "Linux", win32: "Windows", darwin: "macOS" };

export const systemOf = (text: string) =>
  (Object.keys(MAGIC) as (keyof typeof MAGIC)[]).find((system) => MAGIC[system].test(text));

export const EXECUTABLE: Language = {
  extensions: [],
  // Archives often lose or invent the permission, so a file is known by its start.
  entryPoint: new RegExp(["^#!", ...Object.values(MAGIC).map(({ source }) => source)].join("|")),
  imports: () => [],
  recipes({ main }, tools) {
    const system = systemOf(main.text);
    if (system && process.platform in MAGIC && system !== process.platform)
      throw new NQueensError(
        "unsupported",
        `${main.name} was built for ${SYSTEMS[system]}. Hand in its source.`,
      );
    if (!system) tools.addNamedIn(main.text);
    // With Windows line ends, the first line would name an interpreter that ends in a return.
    const isFromWindows = /^#!.*\r\n/.test(main.text);
    const texts = isFromWindows
      ? { [main.name]: new TextDecoder().decode(readFileSync(main.path)).replaceAll("\r\n", "\n") }
      : {};
    return [{ texts, run: [`./${main.name}`] }];
  },
};

const includesOf = ({ text }: SourceFile) =>
  [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm)].map(([, name]) => posix.basename(name));

const isSource = ({ language }: SourceFile) => language === C || language === CPP;

/** A header stands for the source of the same name too. */
const imports: Language["imports"] = (file, others) => {
  const included = includesOf(file);
  const headers = others.filter(({ name }) => included.includes(posix.basename(name)));
  const isBehind = (other: SourceFile) => headers.some(({ name }) => stemOf(name) === stemOf(other.name));
  return [...headers, ...others.filter((other) => isSource(other) && !canStart(other) && isBehind(other))];
};

/** A Makefile is tried first. What a student built at home is left out, so that all is built afresh. */
function recipesOf({ main, files: all }: Project, tools: Toolchain, compilers: string[][]): Recipe[] {
  const files = all.filter(({ name, text }) => !systemOf(text) && !/\.(o|gch)$/.test(name));
  const included = new Set(files.filter((file) => !isTest(file)).flatMap(includesOf));
  const helpers = files
    .filter((file) => (main.language === CPP ? isSource(file) : file.language === C))
    .filter(
      (file) => file !== main && !canStart(file) && !isTest(file) && !included.has(posix.basename(file.name)),
    );
  const folders = files
    .filter(({ name }) => HEADER.test(name))
    .flatMap(({ name }) => [posix.dirname(name), posix.dirname(posix.dirname(name))]);
  // A compiler that stops at the first error has that one in its last lines.
  const flags = ["-O2", "-w", "-Wfatal-errors", "-pthread"];
  const search = [...new Set(folders)].flatMap((name) => ["-idirafter", wordFor({ name })]);
  // An old version of a helper, or a draft, spoils the whole. Then only those behind its headers are taken.
  const used = withImports(main, files);
  const needed = helpers.filter((file) => used.includes(file));
  const direct = (needed.length < helpers.length ? [helpers, needed] : [helpers]).flatMap((sources) =>
    compilers.map((compiler) => ({
      files,
      build: [...compiler, ...flags, ...search, ...[main, ...sources].map(wordFor), "-o", BUILT_FILE, "-lm"],
      run: [BUILT_FILE],
    })),
  );
  const [makefile] = files
    .filter(({ name }) => MAKEFILE.test(name))
    .sort((a, b) => a.name.length - b.name.length);
  const make = makefile && tools.add("make");
  if (!make) return direct;
  tools.addNamedIn(makefile.text);
  return [{ files, build: [make, "-s", "-C", wordFor({ name: posix.dirname(makefile.name) })] }, ...direct];
}

const entryPoint = /\bmain\s*\(/;
const compilerOfC = (tools: Toolchain) => tools.require("gcc", "cc", "clang");

export const C: Language = {
  extensions: ["c"],
  entryPoint,
  imports,
  recipes: (project, tools) => recipesOf(project, tools, [[compilerOfC(tools)]]),
};

export const CPP: Language = {
  extensions: ["C", "cpp", "cc", "cxx", "c++"],
  entryPoint,
  imports,
  recipes(project, tools) {
    const compiler = tools.require("g++", "c++", "clang++");
    // Each standard refuses some older code, and Windows writes C with a capital too.
    const compilers = [
      [compiler, "-std=gnu++20"],
      [compiler, "-std=gnu++14"],
    ];
    if (project.main.name.endsWith(".C")) compilers.push([compilerOfC(tools), "-x", "c"]);
    return recipesOf(project, tools, compilers);
  },
};
