import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { cancel, status, submit, wait, work } from "../../../src/cluster.ts";
import { parseAddress } from "../../../src/counting/cluster/address.ts";
import { scratchFolder, startNqueens } from "../../support/cli.js";
import { describeWithRedis } from "../../support/needs.js";
import { cluster } from "./helpers.js";
import { startRedis } from "./redis.js";
import { closedPort } from "./redis-server.js";

const PASSWORD = "hunter2/#@ é";

const withPassword = (url, password) => url.replace("://", `://:${encodeURIComponent(password)}@`);

/** Something that listens on loopback and is not Redis. */
async function startImpostor(onSocket) {
  const listener = createServer((socket) => onSocket(socket.on("error", () => {}).resume())).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void listener.close());
  await once(listener, "listening");
  return `redis://127.0.0.1:${listener.address().port}`;
}

describe("the server's URL", () => {
  test("is the given one, or else the environment's, or else loopback", () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("NQUEENS_REDIS_URL", "");
    expect(parseAddress().label).toBe("redis://127.0.0.1:6379");
    vi.stubEnv("NQUEENS_REDIS_URL", "redis://[::1]:7000/2");
    expect(parseAddress().options).toMatchObject({ host: "::1", port: 7000, db: 2, tls: undefined });
    expect(parseAddress("rediss://ada:p%2Fw@lab.example")).toMatchObject({
      label: "rediss://lab.example:6379",
      options: { username: "ada", password: "p/w", tls: { servername: "lab.example" } },
    });
  });

  test.each([
    "",
    ":hunter2@lab.example",
    "http://:hunter2@lab.example",
    "redis://:hunter2/x@lab.example",
    "redis://ada:12#hunter2@lab.example",
    "redis://ada:12/hunter2@lab.example",
    "redis://:hunter2%@lab.example",
    "redis://lab.example?password=hunter2",
  ])("%j is refused without being quoted", (url) => {
    expect(() => parseAddress(url)).toThrow(/^The Redis URL (?!.*hunter2)/);
  });

  test.each(["submit URL", "URL", "status --redsi=URL", "--redis=URL status", "work --threads URL"])(
    "is not echoed with its password by cluster %s",
    async (words) => {
      const url = `redis://:hunter2@127.0.0.1:${await closedPort()}`;
      const env = { ...process.env, NQUEENS_REDIS_URL: url };
      const { status, stderr } = await startNqueens(`cluster ${words.replace("URL", url)}`, { env }).ended;
      expect(status).toBe(2);
      expect(stderr).not.toContain("hunter2");
    },
  );
});

test.each([
  "status :hunter2@lab.example",
  "ada:hunter2@lab.example",
  "status --password=hunter2",
  "--pass=hunter2 status",
  "wait redis://lab.example?password=hunter2",
])("cluster %s does not echo the password", async (words) => {
  const env = { ...process.env, NQUEENS_REDIS_URL: `redis://127.0.0.1:${await closedPort()}` };
  const { status, stderr } = await startNqueens(`cluster ${words}`, { env }).ended;
  expect([status, stderr]).toEqual([2, expect.not.stringContaining("hunter2")]);
});

test("an export to a .csv file is refused, since it would hold a checkpoint", async () => {
  const server = { url: `redis://127.0.0.1:${await closedPort()}` };
  expect(await cluster(server, "export 8 -o q8.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nqueens merge"),
  });
});

describe("an unreachable server is a clear error", () => {
  test("for every command, when nothing listens", async () => {
    const redis = `redis://:hunter2@127.0.0.1:${await closedPort()}`;
    const message = expect.stringMatching(/^Cannot use redis:\/\/127.0.0.1:\d+: nothing listens there/);
    for (const call of [status, work, (o) => submit(8, o), (o) => wait(8, o), (o) => cancel(8, o)]) {
      await expect(call({ redis })).rejects.toMatchObject({ code: "environment", message });
    }
    expect(await cluster({ url: redis }, "work")).toMatchObject({ status: 4, stdout: "" });
  });

  test("when it stays silent", async () => {
    await expect(work({ redis: await startImpostor(() => {}) })).rejects.toThrow("did not answer");
  });

  test("when it speaks another protocol", async () => {
    const redis = await startImpostor((socket) => socket.write("HTTP/1.1 400 Bad Request\r\n\r\n"));
    await expect(status({ redis })).rejects.toThrow("not Redis");
  });
});

test("bad options are refused before connecting", async () => {
  const redis = `redis://127.0.0.1:${await closedPort()}`;
  const calls = [
    () => submit(31, { redis }),
    () => submit(8, { redis, recheck: 2 }),
    () => submit(8, { redis, jobSeconds: 0 }),
    () => work({ redis, name: "two\nlines" }),
    () => work({ redis, memory: "lots" }),
  ];
  for (const call of calls) await expect(call()).rejects.toMatchObject({ code: "invalid-argument" });
});

describeWithRedis("a Redis Cluster", () => {
  test.each([
    ["by its INFO", []],
    ["by its errors", ["--rename-command", "INFO", ""]],
  ])("is recognised %s", async (_, flags) => {
    const bus = ["--cluster-port", `${await closedPort()}`];
    const { url } = await startRedis({ flags: ["--cluster-enabled", "yes", ...bus, ...flags] });
    await expect(submit(8, { redis: url })).rejects.toThrow("needs a single server");
  });
});

test("a server that is too old is refused by its version", async () => {
  const answer = (socket) => (request) => {
    for (const [name] of String(request).matchAll(/^(client|info)\r$/gim))
      socket.write(/info/i.test(name) ? "+redis_version:5.0.14\r\n" : "+OK\r\n");
  };
  const redis = await startImpostor((socket) => socket.on("data", answer(socket)));
  await expect(submit(8, { redis })).rejects.toThrow("it is Redis 5.0.14, and nqueens needs 6.2 or later");
});

describeWithRedis("a secured server", () => {
  test("serves a user who may not run INFO", async () => {
    const server = await startRedis({ flags: "--user default on nopass ~* +@all -info".split(" ") });
    const stderr = expect.stringMatching(/^This user may not run INFO.*\nSubmitted size 10.\n$/);
    expect(await cluster(server, "submit 10")).toMatchObject({ status: 0, stderr });
    await work({ redis: server.url, drain: true });
    expect(await wait(10, { redis: server.url })).toBe(724n);
  });

  test("refuses a missing or wrong password, and a database that it lacks", async () => {
    const { url } = await startRedis({ flags: ["--requirepass", PASSWORD] });
    await expect(status({ redis: url })).rejects.toThrow("wants a password");
    await expect(work({ redis: withPassword(url, "hunter3") })).rejects.toThrow(/^(?!.*hunter).*refused the/);
    await expect(status({ redis: `${withPassword(url, PASSWORD)}/99` })).rejects.toThrow("out of range");
    expect(await status({ redis: `${withPassword(url, PASSWORD)}/3` })).toEqual([]);
  });

  test("serves a count over TLS to a user with the documented rights, if its certificate is trusted", async () => {
    const folder = scratchFolder();
    const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test";
    const files = ["-keyout", key, "-out", certificate, "-addext", "subjectAltName=IP:127.0.0.1"];
    execFileSync("openssl", [...request.split(" "), ...files], { stdio: "pipe" });
    const flags = [
      ...["--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"],
      ...["--requirepass", "not-for-workers"],
      ...[
        "--user",
        "queens",
        "on",
        `>${PASSWORD.replace(" ", "")}`,
        "~nqueens:*",
        "+@all",
        "-@dangerous",
        "+info",
      ],
    ];
    const server = await startRedis({ tls: true, flags });
    const url = withPassword(server.url, PASSWORD.replace(" ", "")).replace("://", "://queens");
    await expect(status({ redis: url })).rejects.toThrow(/self.signed certificate/);
    await expect(status({ redis: url.replace("rediss", "redis") })).rejects.toThrow("needs rediss://");
    const env = { ...process.env, NQUEENS_REDIS_URL: url, NODE_EXTRA_CA_CERTS: certificate };
    let printed = "";
    for (const words of ["submit 10", "work --drain", "status", "remove 10", "work --help"]) {
      const { status, stdout, stderr } = await startNqueens(`cluster ${words}`, { env }).ended;
      expect(status, stderr).toBe(0);
      printed += stdout + stderr;
    }
    expect(printed).toContain("724 solutions");
    expect(printed).not.toContain("hunter2");
  });
});
