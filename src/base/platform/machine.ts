import { counted } from "../support/text.ts";
import { nodeModule } from "./host.ts";
import { machineLimits } from "./threads.ts";

/** The processor and runtime behind a timing, as far as the host tells. */
export function describeMachine(): string {
  const cores = counted(machineLimits().cores, "thread");
  const os = nodeModule("node:os");
  if (!os) {
    const browser = globalThis.navigator?.userAgent.match(/(Firefox|Chrome|Safari)\/\d+/)?.[1] ?? "a browser";
    return `${browser} with ${cores}`;
  }
  const processor = os.cpus()[0]?.model.trim() || os.arch();
  const { bun, deno, node } = process.versions;
  const runtime = bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`;
  return `${processor} (${cores}), ${os.type()}, ${runtime}`;
}
