import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { nqueens, startNqueens } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";

async function startServer() {
  const started = startNqueens("workbench --port 0");
  await expect
    .poll(() => started.output.stdout, { timeout: PATIENCE })
    .toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  return { ...started, url: new URL(started.output.stdout) };
}

/** Unlike `fetch`, this sends the path exactly as it is given. */
async function statusOf({ hostname, port }, path) {
  const [response] = await once(request({ hostname, port, path, agent: false }).end(), "response");
  return response.resume().statusCode;
}

test("serves the workbench and nothing beside it, and stops on Ctrl-C", async () => {
  const { child, url, ended } = await startServer();
  const page = await (await fetch(`${url}?from=mail`)).text();
  expect(page).toContain("<title>N-Queens workbench</title>");
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], url));
  expect(script.headers.get("content-type")).toBe("text/javascript");
  for (const path of [
    "/cli.js",
    "/../cli.js",
    "/%2e%2e/cli.js",
    "/assets/",
    "/%",
    "/__proto__",
    "/constructor",
  ])
    expect(await statusOf(url, path), path).toBe(404);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
});

test("a port that is taken, or is no port, gets one line", async () => {
  const { port } = (await startServer()).url;
  expect(nqueens(`workbench --port ${port}`)).toEqual({
    status: 4,
    stdout: "",
    stderr: `nqueens: Cannot serve on port ${port}: it is in use. Choose another with --port.\n`,
  });
  expect(nqueens("workbench --port 70000")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("0 to 65,535"),
  });
});
