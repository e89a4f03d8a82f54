// One plugin for the package, the tests and the workbench. It turns three kinds of import into strings,
// so that the library needs no file beside its JavaScript and works under any bundler:
//   "./kernel/index.ts?assembled"   AssemblyScript, compiled to WebAssembly, in base64
//   "./worker.ts?bundled"           a worker's entry, bundled into one script
//   "./shaders/join.wgsl?text"      a file's text
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { rolldown } from "rolldown";

const CACHE = fileURLToPath(new URL("../.cache/wasm", import.meta.url));
const COMPILER = fileURLToPath(new URL("../node_modules/assemblyscript/package.json", import.meta.url));
const COMPILER_FLAGS = "-O3 --noAssert --runtime stub --enable simd --use abort=".split(" ");
const QUERY = /\?(assembled|bundled|text)$/;

/** Adds a source file, and all that it imports, to a map of their texts. */
function readSources(path, texts = new Map()) {
  if (texts.has(path)) return texts;
  texts.set(path, readFileSync(path, "utf8"));
  for (const [, name] of texts.get(path).matchAll(/from "(\.[^"]+)"/g))
    readSources(resolve(dirname(path), `${name}.ts`), texts);
  return texts;
}

function fingerprint(entry) {
  const hash = createHash("sha256").update(COMPILER_FLAGS.join(" "));
  hash.update(readFileSync(COMPILER));
  for (const text of readSources(entry).values()) hash.update(text);
  return hash.digest("hex");
}

async function compile(entry, binary) {
  mkdirSync(CACHE, { recursive: true });
  const { main } = await import("assemblyscript/asc");
  const draft = `${binary}.${process.pid}`;
  const { error, stderr } = await main([entry, "--outFile", draft, ...COMPILER_FLAGS]);
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
  renameSync(draft, binary);
}

/** Several bundles ask for one kernel at the same moment, and each would otherwise compile it. */
const compilations = new Map();

async function assemble(entry) {
  const binary = join(CACHE, `${fingerprint(entry)}.wasm`);
  if (!existsSync(binary) && !compilations.has(binary)) compilations.set(binary, compile(entry, binary));
  await compilations.get(binary);
  return readFileSync(binary, "base64");
}

async function bundle(entry) {
  const build = await rolldown({
    input: entry,
    platform: "browser",
    plugins: [inline()],
    checks: { pluginTimings: false },
  });
  const { output } = await build.generate({ format: "iife", codeSplitting: false, minify: true });
  await build.close();
  return output[0].code;
}

const LOADERS = { assembled: assemble, bundled: bundle, text: (path) => readFileSync(path, "utf8") };

export function inline() {
  return {
    name: "inline",
    enforce: "pre",
    resolveId: {
      filter: { id: QUERY },
      // The leading NUL and the suffix keep other plugins from treating the result as TypeScript.
      handler: (id, importer) => `\0${resolve(dirname(importer), id).replace("?", ".")}.js`,
    },
    load: {
      filter: { id: /\.(ts\.(assembled|bundled)|wgsl\.text)\.js$/ },
      async handler(id) {
        const [, entry, kind] = id.slice(1).match(/^(.*)\.(\w+)\.js$/);
        return `export default ${JSON.stringify(await LOADERS[kind](entry))};`;
      },
    },
  };
}
