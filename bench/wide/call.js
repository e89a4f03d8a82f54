// Evaluates one call of the library, and drains its result if that is lazy. Only the entry points in use are loaded.
import { readFileSync } from "node:fs";

const [, , call] = process.argv;
const names = { ...(await import("../../dist/index.js")), text: (path) => readFileSync(path, "utf8") };
for (const entry of ["node", "experiments"].filter((name) => call.includes(`${name}.`)))
  names[entry] = await import(`../../dist/${entry}.js`);

const result = await new Function(...Object.keys(names), `return ${call}`)(...Object.values(names));
if (result?.next) for await (const _ of result);
