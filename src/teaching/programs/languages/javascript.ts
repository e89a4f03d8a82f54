import { lstatSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, join, posix } from "node:path";
import {
  type Language,
  type Project,
  type SourceFile,
  withImports,
  withoutExtension,
  wordFor,
} from "./language.ts";

const SPECIFIER = /\b(?:from|import|require)[ \t(]{0,8}["']([^"'\n]+)["']/g;
const specifiersIn = ({ text }: SourceFile) => [...text.matchAll(SPECIFIER)].map(([, name]) => name);

const isScript = ({ language }: SourceFile) => language === JAVASCRIPT || language === TYPESCRIPT;
const moduleOf = (name: string) => name.replace(/\.[cm]?[jt]s$/, "").replace(/\/index$/, "");

/** The one of the `files` that a specifier in `file` means. */
function targetOf(specifier: string, file: SourceFile, files: readonly SourceFile[]): SourceFile | undefined {
  const module = specifier.startsWith(".") && moduleOf(posix.join(posix.dirname(file.name), specifier));
  const alike = files.filter((other) => isScript(other) && moduleOf(other.name) === module);
  return alike.find(({ language }) => language === file.language) ?? alike[0];
}

const imports: Language["imports"] = (file, others) =>
  specifiersIn(file).flatMap((specifier) => targetOf(specifier, file, others) ?? []);

/** The packages that Node would find from where the program lies. A link of that name could lead anywhere. */
function packagesOf({ main, files }: Project): Record<string, string> {
  const specifiers = files.filter(isScript).flatMap(specifiersIn);
  if (specifiers.every((name) => name.startsWith(".") || isBuiltin(name))) return {};
  for (let folder = dirname(main.path); folder !== dirname(folder); folder = dirname(folder)) {
    const packages = join(folder, "node_modules");
    if (lstatSync(packages, { throwIfNoEntry: false })?.isDirectory()) return { node_modules: packages };
  }
  return {};
}

const entryPoint = /process\.(argv|stdin)|readFileSync|^console\.log/m;

export const JAVASCRIPT: Language = {
  extensions: ["js", "mjs", "cjs"],
  entryPoint,
  imports,
  recipes: (project, tools) => [
    { links: packagesOf(project), run: [tools.require(process.execPath), wordFor(project.main)] },
  ],
};

/** Takes the types out of each file that `plan` lists, and points its imports at the results. */
const TYPE_REMOVER = `const fs = require("node:fs");
const { transform } = require(process.argv[1]);
const { transforms, plan } = JSON.parse(process.argv[2]);
for (const { from, to, specifiers } of plan) {
  const renamed = (text, [old, now]) => text.replaceAll('"' + old + '"', '"' + now + '"').replaceAll("'" + old + "'", "'" + now + "'");
  try {
    fs.writeFileSync(to, transform(specifiers.reduce(renamed, fs.readFileSync(from, "utf8")), { transforms, disableESTransforms: true }).code);
  } catch (error) {
    console.error(from + ": error: " + error.message);
    process.exit(1);
  }
}`;

export const TYPESCRIPT: Language = {
  extensions: ["ts", "mts", "cts"],
  entryPoint,
  imports,
  recipes(project, tools) {
    const { main, files } = project;
    const node = tools.require(process.execPath);
    const sucrase = createRequire(import.meta.url).resolve("sucrase");
    tools.readable.push(/^.*?node_modules/.exec(sucrase)?.[0] ?? dirname(sucrase));
    // CommonJS takes both `import` and `require`, but not these two.
    const isModule = /^(?:(?:const|let|var)\b[^\n>{]*|for |console\.log\()?\bawait\b|\bimport\.meta\b/m.test(
      main.text,
    );
    const builtName = ({ name }: SourceFile) => `${withoutExtension(name)}.${isModule ? "mjs" : "cjs"}`;
    const sources = withImports(main, files).filter(({ language }) => language === TYPESCRIPT);
    const plan = sources.map((file) => ({
      from: file.name,
      to: builtName(file),
      specifiers: specifiersIn(file).flatMap((specifier) => {
        const target = targetOf(specifier, file, sources);
        return target
          ? [[specifier, `./${posix.relative(posix.dirname(file.name), builtName(target))}`]]
          : [];
      }),
    }));
    const transforms = isModule ? ["typescript"] : ["typescript", "imports"];
    return [
      {
        links: packagesOf(project),
        build: [node, "-e", TYPE_REMOVER, sucrase, JSON.stringify({ transforms, plan })],
        run: [node, wordFor({ name: builtName(main) })],
      },
    ];
  },
};
