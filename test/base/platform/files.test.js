import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { requireWritable, writeAtomically } from "../../../src/node.ts";
import { scratchFolder } from "../../support/cli.js";

test("a link is written through, even before its target exists", async () => {
  const folder = scratchFolder();
  fs.symlinkSync("target", join(folder, "link"));
  await writeAtomically(join(folder, "link"), ["text"]);
  expect(fs.readFileSync(join(folder, "target"), "utf8")).toBe("text");
});

test("a name may be as long as the file system allows", async () => {
  const path = join(scratchFolder(), "x".repeat(255));
  await requireWritable(path);
  await writeAtomically(path, ["text"]);
  expect(fs.readFileSync(path, "utf8")).toBe("text");
});

test("a path that leads nowhere is refused, and the trial leaves nothing behind", async () => {
  const folder = scratchFolder();
  fs.symlinkSync("missing/target", join(folder, "link"));
  fs.symlinkSync("loop", join(folder, "loop"));
  for (const name of ["link", "loop", "missing/file", "missing/", "x".repeat(256)])
    await expect(requireWritable(`${folder}/${name}`)).rejects.toThrow(/^Cannot write /);
  await requireWritable(join(folder, "good"));
  expect(fs.readdirSync(folder).sort()).toEqual(["link", "loop"]);
});

test.skipIf(process.getuid?.() === 0)("a writable file in a read-only folder is refused", async () => {
  const folder = scratchFolder();
  fs.writeFileSync(join(folder, "file"), "old");
  fs.chmodSync(folder, 0o555);
  const refusal = await requireWritable(join(folder, "file")).catch((error) => error);
  fs.chmodSync(folder, 0o755);
  expect(refusal.message).toMatch(/permission is denied/);
});
