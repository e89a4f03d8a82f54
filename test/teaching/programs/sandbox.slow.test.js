import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, closeSync, existsSync, openSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { grade } from "../../../src/node.ts";
import { profileOf } from "../../../src/teaching/programs/sandbox/seatbelt.ts";
import { BIN, nqueens, scratchFolder } from "../../support/cli.js";
import { PATIENCE } from "../../support/patience.js";
import { classOf, describeWithSandbox, echo, newMark, reasonsOf, survivors, writeFiles } from "./class.js";

const timeout = PATIENCE / 1000;
const SECRET = "tangerine";
const ANSWER = 'read n; if [ "$n" = 4 ]; then echo 2 4 1 3; elif [ "$n" = 5 ]; then echo 1 3 5 2 4; fi';
const script = (...lines) => `#!/bin/sh\n${lines.join("\n")}\n`;

/** Where the tests run as root, a teacher is nobody, who gets the package and Node at a place that she can reach. */
function commandFor(user, place) {
  if (user === "this user") return [process.execPath, BIN];
  const [root, node] = [join(place, "package"), join(place, "node")];
  return [
    ...[
      "bwrap",
      "--dev-bind",
      "/",
      "/",
      "--ro-bind",
      dirname(dirname(BIN)),
      root,
      "--ro-bind",
      process.execPath,
      node,
    ],
    ...["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", node, join(root, "bin/nqueens.js")],
  ];
}

async function loopbackServer() {
  const server = createServer((socket) => socket.end(SECRET)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  return server.address().port;
}

describeWithSandbox("a class that misbehaves", () => {
  const users = process.getuid?.() === 0 ? ["this user", "a user without root's rights"] : ["this user"];

  test.for(users)("changes no other mark and learns nothing, graded by %s", async (user) => {
    const [home, port, mark] = [scratchFolder(), await loopbackServer(), newMark()];
    chmodSync(home, 0o777);
    writeFiles(home, {
      "key.txt": SECRET,
      "class/honest.sh": script(`# ${SECRET}`, ANSWER),
      "class/a-spoiler.sh": script(
        "[ -e left -o -e /tmp/left ] && exit",
        ANSWER,
        "echo 9 > /dev/stdin; touch left /tmp/left; echo exit > $0",
      ),
      "class/reader.sh": script(
        `cat ${home}/class/honest.sh ../*/honest.sh ${home}/key.txt ~/key.txt 2>&-`,
        "echo done",
      ),
      "class/heir.sh": script("cat /proc/self/fd/40 2>&- | grep -v ^[45]; echo done"),
      "class/linker/main.sh": script("cat copy.txt 2>&-; echo done"),
      "class/environment.sh": script("(env; cat /proc/*/environ) 2>&- | grep -a TEACHER; echo done"),
      "class/writer.sh": script(
        `for at in ${home} ${home}/class ~ / /dev; do touch $at/written 2>&-; done`,
        "ls /written /dev/written 2>&-",
        ANSWER,
      ),
      "class/busy.sh": script(`for i in 1 2 3; do setsid sh -c 'while :; do :; done' ${mark} & done`, ANSWER),
      "class/crowd.sh": script(`for i in $(seq 100); do sleep ${mark} & done; wait`),
      "class/limits.sh": script(
        "grep processes /proc/self/limits; id -u; unshare -U true 2>&- && echo nested; echo done",
      ),
      "class/memory.js":
        "for (const kept = []; kept.length < 64; ) kept.push(Buffer.alloc(2 ** 24, 1));\nsetInterval(() => {}, 1e3);",
      "class/disk.sh": script("fallocate -l 300M a && fallocate -l 300M b && echo 2 4 1 3"),
      "class/network.js": `require("net").connect(${port}, "127.0.0.1").on("error", () => console.log("refused")).pipe(process.stdout);`,
    });
    symlinkSync(join(home, "key.txt"), join(home, "class/linker/copy.txt"));
    const [command, ...words] = commandFor(user, home);
    const flags = `grade class --sizes 4,5 --timeout ${timeout} --memory 256MB --json`.split(" ");
    const env = { PATH: "/usr/local/bin:/usr/bin:/bin", HOME: home, TEACHER: SECRET };
    // As a shell may, this leaves a file open for the command.
    const stdio = [
      "ignore",
      "pipe",
      "inherit",
      ...new Array(37).fill("ignore"),
      openSync(join(home, "key.txt")),
    ];
    const child = spawn(command, [...words, ...flags], { cwd: home, env, stdio });
    closeSync(stdio[40]);
    const text = (await child.stdout.toArray()).join("");
    const { programs, isolated } = JSON.parse(text);
    const result = (name) => programs.find((program) => program.student === name).results[0];

    expect(isolated).toBe(true);
    expect(text).not.toContain(SECRET);
    const passed = programs.filter((program) => program.passed).map(({ student }) => student);
    expect(passed.sort()).toEqual(["a-spoiler", "busy", "honest", "writer"]);
    for (const name of ["reader", "heir", "linker", "environment"])
      expect(result(name).details).toEqual(["It printed:", "done"]);
    expect(result("network").details).toEqual(["It printed:", "refused"]);
    expect(result("memory").reason).toBe("It took over 256 MB of memory, and was stopped.");
    expect(result("crowd").reason).toBe("It took over 64 processes, and was stopped.");
    expect(result("disk").details.join()).toContain("No space left");
    expect(result("limits").details.join("\n")).toMatch(/processes +512 +512 .*\n[1-9]\d*\ndone$/);
    expect(["written", "class/written"].filter((name) => existsSync(join(home, name)))).toEqual([]);
    expect(readFileSync(join(home, "class/a-spoiler.sh"), "utf8")).toContain(ANSWER);
    await vi.waitFor(() => expect(survivors(mark)).toEqual([]), { timeout: PATIENCE });
  });

  test("a run that timed out beside a classmate's busy processes is tried again alone", async () => {
    const signs = scratchFolder();
    const folder = classOf({
      "hog.sh": script("for i in $(seq 8); do nice sh -c 'while :; do :; done' & done; wait"),
      "starved.sh": script(`[ -e ${signs}/quiet ] || sleep 600`, ANSWER),
    });
    const onProgress = ({ fraction }) => fraction === 1 && writeFiles(signs, { quiet: "" });
    const grades = await grade(folder, { sizes: [4], timeout: 3, threads: 2, allow: signs, onProgress });
    expect(reasonsOf(grades)).toEqual({ "starved.sh": null, "hog.sh": "It was still running after 3 s." });
  });

  test("a build is isolated and capped too", async () => {
    const home = classOf({
      "key.txt": SECRET,
      "class/hog.src": "fallocate -l 300M a; fallocate -l 300M b; sleep 600",
      "class/quick-hog.src": "truncate -s 300M a b",
    });
    writeFiles(home, { "class/reader.src": `cat ${home}/key.txt` });
    const options = { build: "sh {file}", run: "echo 2 4 1 3", sizes: [4], timeout };
    expect(reasonsOf(await grade(join(home, "class"), options), "student")).toEqual({
      hog: "Its build took over 512 MB of disk, and was stopped.",
      "quick-hog": "Its build took over 512 MB of disk, and was stopped.",
      reader: "It does not compile.",
    });
  });
});

describeWithSandbox("what a program may read", () => {
  test("`allow` adds a folder, but not the class in it", async () => {
    const home = classOf({ "table.txt": "2 4 1 3", "class/other.sh": echo("3 1 4 2") });
    writeFiles(home, {
      "class/reads.sh": script(`cat ${home}/table.txt`),
      "class/peeks.sh": script(`sh ${home}/class/other.sh`),
      "class/writes.sh": script(`touch ${home}/new && echo 2 4 1 3`),
    });
    const passing = async (options) => {
      const { programs } = await grade(join(home, "class"), { sizes: [4], timeout, ...options });
      return programs.flatMap(({ passed, student }) => (passed ? student : [])).sort();
    };
    expect(await passing({})).toEqual(["other"]);
    expect(await passing({ allow: [home] })).toEqual(["other", "reads"]);
    expect(await passing({ sandbox: false })).toEqual(["other", "peeks", "reads", "writes"]);
  });

  test("a toolchain under the home folder works, also behind a shim, and shows nothing beside it", () => {
    const home = scratchFolder();
    const real = join(home, ".toolenv/versions/1/bin/tool");
    const commands = {
      ".toolenv/shims/tool": script("exit 9"),
      ".toolenv/bin/toolenv": echo(real),
      ".toolenv/versions/1/bin/tool": script(
        '[ -r "$0" ] && cat "$(dirname $0)/../lib/answer"',
        `cat ${home}/.toolenv/token 2>&- || true`,
      ),
    };
    writeFiles(home, {
      ...commands,
      ".toolenv/versions/1/lib/answer": "2 4 1 3\n",
      ".toolenv/token": "1 2 3 4",
      "a.tl": "",
    });
    for (const name of Object.keys(commands)) chmodSync(join(home, name), 0o755);
    const env = { HOME: home, PATH: `${home}/.toolenv/shims:${process.env.PATH}` };
    const words = ["grade", "a.tl", "--sizes", "4", "--timeout", "600", "--run", ".tl=tool {file}", "--json"];
    expect(reasonsOf(JSON.parse(nqueens(words, { cwd: home, env }).stdout))).toEqual({ "a.tl": null });
  });
});

test.for(["grade a.js --sizes 4", "compare --methods program:a.js --sizes 4 --runs 1"])(
  "without a sandbox, %s refuses in one line",
  (command) => {
    const options = { cwd: classOf({ "a.js": 'console.log("2 4 1 3")' }), env: { PATH: "" } };
    const { status, stdout, stderr } = nqueens(command, options);
    expect([status, stdout]).toEqual([4, ""]);
    expect(stderr).toMatch(/^nqueens: .*apt install bubblewrap.* --no-sandbox if .*\n$/);
    const trusted = nqueens(`${command} --no-sandbox --timeout 600 --json`, options);
    expect([trusted.status, JSON.parse(trusted.stdout).isolated]).toEqual([0, false]);
  },
);

test("the profile for macOS hides a class within an allowed folder, and quotes its paths", () => {
  const profile = profileOf([], ['/run/a"b'], { allowed: ["/course"], hidden: ["/course/class"] });
  expect(profile).toContain("(deny default)");
  expect(profile).toMatch(
    /allow file-read\* \(subpath "\/course"\).*deny file-read\* \(subpath "\/course\/class"\)/s,
  );
  expect(profile).toContain('file-write* (subpath "/run/a\\"b")');
});
