import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSite, serveSite } from "../../src/cli/static-server.ts";
import { nqueens, scratchFolder, startNqueens } from "../support/cli.js";

/** Unlike `fetch`, this sends the path exactly as it is given. */
async function ask(server, path, method = "GET") {
  const [response] = await once(
    request({ host: "127.0.0.1", port: server.address().port, path, method, agent: false }).end(),
    "response",
  );
  return [response.statusCode, response.headers["content-type"], (await response.toArray()).join("")];
}

/** A small site with a private file beside it, and a link to that file within it. */
async function serveSample() {
  const folder = scratchFolder();
  mkdirSync(join(folder, "site/assets"), { recursive: true });
  for (const name of ["private.txt", "site/index.html", "site/assets/app.js"])
    writeFileSync(join(folder, name), name);
  symlinkSync(join(folder, "private.txt"), join(folder, "site/link.txt"));
  const server = await serveSite(readSite(join(folder, "site")), 0);
  onTestFinished(() => void server.close());
  return { server, folder };
}

test("serves a site's files, on loopback only", async () => {
  const { server } = await serveSample();
  expect(server.address().address).toBe("127.0.0.1");
  expect(await ask(server, "/?from=mail")).toEqual([200, "text/html; charset=utf-8", "site/index.html"]);
  expect(await ask(server, "/assets/app.js")).toEqual([
    200,
    "text/javascript; charset=utf-8",
    "site/assets/app.js",
  ]);
  expect(await ask(server, "/", "HEAD")).toEqual([200, "text/html; charset=utf-8", ""]);
});

test("serves nothing else", async () => {
  const { server, folder } = await serveSample();
  const paths = [
    "/../private.txt",
    "/%2e%2e/private.txt",
    "/assets/..%2f..%2fprivate.txt",
    "/..\\private.txt",
    `/${folder}/private.txt`,
    "/link.txt",
    "/assets",
    "/assets/",
    "/%",
    "/%00",
    "/__proto__",
  ];
  for (const path of paths) expect(await ask(server, path), path).toEqual([404, "text/plain", "Not found\n"]);
  expect((await ask(server, "/index.html", "PUT"))[0]).toBe(405);
});

test("the command prints its address, serves the workbench, and stops on Ctrl-C", async () => {
  const { child, output, ended } = startNqueens("workbench --port 0");
  await expect.poll(() => output.stdout, { timeout: 30_000 }).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  const url = output.stdout.trim();
  expect(await (await fetch(url)).text()).toContain("<title>N-Queens workbench</title>");
  expect((await fetch(`${url}cli.js`)).status).toBe(404);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
});

test("a port that is taken, or is no port, gets one line", async () => {
  const { port } = (await serveSample()).server.address();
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
