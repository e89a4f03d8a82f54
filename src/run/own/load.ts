import { nodeModule } from "../../base/platform/host.ts";
import { hasCode, messageOf, NQueensError } from "../../base/support/errors.ts";
import { limits } from "../../base/support/limits.ts";
import { formatDuration } from "../../base/support/text.ts";
import type { Method, OwnMethod } from "../../methods/method.ts";
import { findMethod } from "../registry.ts";
import { checkedRun } from "./checked.ts";

export interface LoadedMethod extends Method {
  /** Marks a user's method. `url` is its module's, if it came from one. */
  readonly own?: { url?: string };
}

/** A user's own method is named by its module's path or URL, since functions cannot be sent to a worker. */
export function isModuleName(name: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/.test(name);
}

/** Makes a module's name absolute, so that it means the same in a worker. A built-in's name is unchanged. */
export function resolveMethodName(name: string): string {
  if (!isModuleName(name) || /^[a-z]{2,}:/i.test(name)) return name;
  return nodeModule("node:url")?.pathToFileURL(name).href ?? new URL(name, globalThis.location.href).href;
}

const LEAST_LOAD_SECONDS = 10;

/** How long a module may take to load, which is not counted against its run. */
export const loadTimeout = (timeout = 0) =>
  Number.isFinite(timeout) ? Math.max(LEAST_LOAD_SECONDS, timeout) : LEAST_LOAD_SECONDS;

/** When a worker is ended if its run, which should have stopped at `timeout`, never ticks. */
export const hardTimeout = (timeout: number) => 1.1 * timeout + 1;

const PROGRAM_ADVICE = "A program that prints its answer runs with grade, or with compare as program:FILE.";

function loadError(name: string, why: string, cause?: unknown): NQueensError {
  return new NQueensError("invalid-input", `Cannot load the method ${name}: ${why}`, {
    cause,
    option: "method",
  });
}

/** Says that it was a module's loading which ended its worker, or outlasted `seconds`. */
export function asLoadError(name: string, error: unknown, seconds: number): unknown {
  if (hasCode(error, "environment")) return loadError(name, messageOf(error), error);
  if (!hasCode(error, "timeout")) return error;
  return loadError(name, `its module was still running after ${formatDuration(seconds)}.`);
}

async function importDefault(name: string, url: string): Promise<unknown> {
  try {
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ url)).default;
  } catch (cause) {
    const { code, url: missing } = (cause ?? {}) as { code?: string; url?: string };
    if (code === "ERR_UNKNOWN_FILE_EXTENSION" && !/\.[cm]?ts$/.test(url))
      throw loadError(name, `it is no JavaScript module. ${PROGRAM_ADVICE}`, cause);
    const why = missing === url ? "there is no such file" : messageOf(cause).split("\n")[0];
    // Node does not say where a module's syntax is wrong.
    const advice = cause instanceof SyntaxError ? " `node --check FILE` shows the line." : "";
    throw loadError(name, `${why}.${advice}`, cause);
  }
}

/** Fills in what a user's method leaves out, and puts it under checks. */
export function adoptMethod(own: OwnMethod, module?: { name: string; url: string }): LoadedMethod {
  const given = (typeof own === "function" ? { run: own } : own) as Partial<Method> | undefined;
  const isGenerator = Object.prototype.toString.call(given?.run) === "[object GeneratorFunction]";
  if (typeof given?.run !== "function" || (module && !isGenerator)) {
    const wanted = "a generator function (function*), or an object whose run() is one";
    throw module
      ? new NQueensError(
          "invalid-input",
          `The default export of ${module.name} must be ${wanted}. ${PROGRAM_ADVICE}`,
        )
      : new NQueensError("invalid-argument", `The method must be a name, ${wanted}.`, { option: "method" });
  }
  const method: Method = {
    name: module?.name.replace(/^.*[/\\]|\.\w+$/g, "") ?? "own",
    summary: module ? `The method in ${module.name}` : "",
    revision: 1,
    maxSize: limits.size,
    options: {},
    ...given,
    // Nothing says that it leaves `random` alone, so its seed is reported.
    can: { random: true, ...given.can },
    run: given.run.bind(given),
    task: given.task?.bind(given),
  };
  return { ...method, run: checkedRun(method, module?.url), own: { url: module?.url } };
}

/** A built-in method, or a user's module imported on this thread. Only a worker may be given a module. */
export async function loadMethodHere(name: string, url = resolveMethodName(name)): Promise<LoadedMethod> {
  if (!isModuleName(name)) return findMethod(name);
  return adoptMethod((await importDefault(name, url)) as OwnMethod, { name, url });
}
