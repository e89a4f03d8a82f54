import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, test } from "vitest";

export const SHARED = fileURLToPath(new URL("../../../shared", import.meta.url));

export const readSharedJson = (path) => JSON.parse(readFileSync(join(SHARED, path), "utf8"));

/** The full path of the first of these programs on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const CHROMIUM = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
export const FIREFOX = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
export const REDIS_SERVER = findProgram("redis-server", "valkey-server");

/** A `describe` whose body is skipped with a message where something is missing. It fails in CI, if CI can install that thing. */
export function describeWith(what, isPresent, { isInstallable = true } = {}) {
  return (title, body) => {
    if (isPresent) return describe(title, body);
    test(title, ({ skip }) => {
      if (isInstallable && process.env.CI === "true")
        throw new Error(`${what} is missing, and CI must have it`);
      console.warn(`Skipped "${title}": ${what} is missing.`);
      skip(`${what} is missing`);
    });
  };
}

export const describeWithShared = describeWith("the ../shared folder", existsSync(SHARED), {
  isInstallable: false,
});
export const describeWithChromium = describeWith("Chromium", CHROMIUM);
export const describeWithFirefox = describeWith("Firefox", FIREFOX);
export const describeWithRedis = describeWith("redis-server", REDIS_SERVER);
