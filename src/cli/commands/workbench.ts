import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { NQueensError } from "../../index.ts";
import { messageOf } from "../../text.ts";
import { jsonFlag, whole } from "../flags.ts";
import { newCommand } from "../help.ts";
import { interruptSignal } from "../interrupt.ts";
import { jsonLine, writeOutput } from "../output.ts";
import { raiseStatus, remark, STATUS } from "../status.ts";

const LOOPBACK = "127.0.0.1";

/** A steady port keeps links and a paused count, which a browser stores per port, from day to day. */
const USUAL_PORT = 8092;

/** The site's folder. This module runs from dist/cli/, and the site is built into dist/workbench/. */
function siteFolder(): string {
  const folder = fileURLToPath(new URL("../workbench/", import.meta.url));
  if (existsSync(folder)) return folder;
  throw new NQueensError("environment", `The workbench is missing from ${folder}; run "npm run build".`);
}

/** Serves this machine alone. */
async function listen(site: RequestListener, port: number | undefined): Promise<Server> {
  try {
    const server = createServer(site).listen(port ?? USUAL_PORT, LOOPBACK);
    await once(server, "listening");
    return server;
  } catch (cause) {
    const isTaken = (cause as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isTaken && port === undefined) return listen(site, 0);
    const why = isTaken ? "it is in use" : messageOf(cause);
    const message = `Cannot serve on port ${port ?? USUAL_PORT}: ${why}. Choose another with --port.`;
    throw new NQueensError("environment", message, { cause });
  }
}

export const command = newCommand(
  "workbench",
  "Serve the web workbench to this machine, and print its address.",
  [
    ["workbench", "play, watch, compare and count in a browser"],
    ["workbench --port 3000", "the same, on a port of your choice"],
    ["workbench --folder", "where its files are, to copy to any web server"],
  ],
)
  .option(
    "--port <port>",
    `0 takes any free port (default: ${USUAL_PORT}, or any if that is in use)`,
    whole("--port", 0, 65_535),
  )
  .option("--folder", "print the folder that holds the site, and serve nothing")
  .addOption(jsonFlag())
  .action(async (flags) => {
    const folder = siteFolder();
    if (flags.folder) return writeOutput(flags.json ? jsonLine({ folder }) : `${folder}\n`);
    const interrupted = once(interruptSignal(), "abort");
    const server = await listen(sirv(folder, { etag: true, maxAge: 0 }), flags.port);
    const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
    await writeOutput(flags.json ? jsonLine({ url }) : `${url}\n`);
    remark("Open this address in a browser. Ctrl-C stops the server.");
    await interrupted;
    server.close();
    server.closeAllConnections();
    raiseStatus(STATUS.interrupted);
  });
