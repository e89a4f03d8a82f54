// Finds the commands that a program needs, and what they must read to work inside a sandbox.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { NQueensError, orNothing } from "../../../base/support/errors.ts";
import { findCommand, isWithin, realPathOf } from "./paths.ts";

interface Tool {
  command: string;
  readable: string[];
  env: Record<string, string>;
}

/** A script gets only these from the user's PATH, which may also hold commands that are private. */
const KNOWN =
  /(?<![\w.+-])(python[\d.]*|pypy3?|node|deno|bun|javac?|kotlinc?|scala|g?cc|[gc]\+\+|clang(?:\+\+)?|make|rustc|cargo|go|ghc|runghc|ocaml|ruby|perl|php|lua|julia|Rscript|racket|swipl|bash)(?![\w.+-])/g;

/** The folders of /etc without which a tool does not start. */
const SETTINGS: [tool: RegExp, folder: RegExp][] = [
  [/^(java|kotlin|scala|clojure)/, /^(java|crypto-policies)/],
  [/^R(script)?$/, /^R$/],
  [/^php/, /^php/],
  [/^(mono|mcs)$/, /^mono$/],
];

const MOST_LINKS = 16;

/** A version manager's shim needs the user's home and environment, so the manager is asked for the real command. */
function behindShim(path: string): string {
  const manager =
    basename(dirname(path)) === "shims"
      ? basename(dirname(dirname(path))).replace(/^\./, "")
      : /^(rustup|volta)/.exec(basename(realPathOf(path)))?.[1];
  if (!manager) return path;
  const command = findCommand(manager) ?? join(path, "../../bin", manager);
  const ask = () => execFileSync(command, ["which", basename(path)], { encoding: "utf8", stdio: "pipe" });
  return orNothing(ask)?.trim() || path;
}

/** The path, and each that its links lead to. */
function linkChain(path: string): string[] {
  const chain = [path];
  for (const link of chain) {
    const target = chain.length < MOST_LINKS && orNothing(() => readlinkSync(link));
    if (target) chain.push(resolve(realPathOf(dirname(link)), target));
  }
  return chain;
}

/** All the tools of one command. `personal` lists folders that are no part of a toolchain, whatever they hold. */
export class Tools {
  readonly #personal: string[];
  readonly #known = new Map<string, Tool | undefined>();

  constructor(personal: string[]) {
    this.#personal = [...personal, join(homedir(), ".local")].map(realPathOf);
  }

  /** Takes a name on the PATH, or a full path. */
  find(name: string): Tool | undefined {
    if (!this.#known.has(name)) {
      const path = basename(name) === name ? findCommand(name) : name;
      this.#known.set(name, path === undefined ? undefined : this.#describe(behindShim(path)));
    }
    return this.#known.get(name);
  }

  /** What was installed with a command: all of PREFIX for PREFIX/bin/command, or its libraries if PREFIX is shared. */
  #installedWith(path: string): string[] {
    const prefix = realPathOf(dirname(dirname(path)));
    const libraries = ["lib", "libexec", "pkg"].map((name) => join(prefix, name)).filter(existsSync);
    if (basename(dirname(path)) !== "bin" || libraries.length === 0) return [];
    const isShared = this.#personal.some((folder) => isWithin(folder, prefix));
    const settings = join(prefix, "pyvenv.cfg");
    if (!isShared) return [dirname(dirname(path))];
    return existsSync(settings) ? [...libraries, settings, dirname(path)] : libraries;
  }

  #describe(path: string): Tool {
    const chain = linkChain(path);
    const installed = chain.flatMap((link) => this.#installedWith(link));
    const isInstalled = (link: string) => installed.some((folder) => isWithin(link, folder));
    // A virtual environment works only through its own link.
    const command = chain.find(isInstalled) ?? chain[chain.length - 1];
    const settings = SETTINGS.filter(([tool]) => tool.test(basename(path))).flatMap(([, folder]) =>
      (orNothing(() => readdirSync("/etc")) ?? []).filter((name) => folder.test(name)),
    );
    const userBase = join(homedir(), ".local");
    const hasPackages = /^python/.test(basename(path)) && existsSync(join(userBase, "lib"));
    return {
      command,
      readable: [
        ...installed,
        ...chain.slice(chain.indexOf(command)),
        ...settings.map((name) => join("/etc", name)),
        ...(hasPackages ? [join(userBase, "lib")] : []),
      ],
      env: hasPackages ? { PYTHONUSERBASE: userBase } : {},
    };
  }
}

/** The tools that one program has asked for. */
export class Toolchain {
  readonly readable: string[] = [];
  readonly commandFolders: string[] = [];
  readonly env: Record<string, string> = {};
  readonly #tools: Tools;

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  add(name: string): string | undefined {
    const tool = this.#tools.find(name);
    if (!tool) return undefined;
    this.readable.push(...tool.readable);
    this.commandFolders.push(dirname(tool.command));
    Object.assign(this.env, tool.env);
    return tool.command;
  }

  /** The first of these commands that is there. */
  require(...names: string[]): string {
    const command = this.add(names.find((name) => this.#tools.find(name)) ?? names[0]);
    if (command) return command;
    throw new NQueensError("unsupported", `It needs ${names[0]}, which is not on this machine's PATH.`);
  }

  /** Adds the compilers and interpreters that a script or a Makefile names. */
  addNamedIn(text: string): void {
    for (const name of new Set(text.match(KNOWN))) this.add(name);
  }
}
