import { NQueensError } from "../support/errors.ts";
import { oldNodeError } from "./host.ts";

/** The page's document, or linkedom's under Node. It is required at run time, so that no bundler follows it. */
export function hostDocument(): Document {
  if (globalThis.document) return globalThis.document;
  const modules = globalThis.process?.getBuiltinModule?.("node:module");
  if (!modules && globalThis.process?.versions?.node) throw oldNodeError("Charts");
  if (!modules)
    throw new NQueensError("environment", "Charts need a document: draw them on the page, not in a worker.");
  try {
    const { parseHTML } = modules.createRequire(import.meta.url)("linkedom") as typeof import("linkedom");
    return parseHTML("<html></html>").document;
  } catch (error) {
    throw (error as { code?: string }).code === "ERR_REQUIRE_ESM" ? oldNodeError("Charts", error) : error;
  }
}
