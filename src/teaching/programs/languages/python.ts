import { posix } from "node:path";
import { IS_WINDOWS } from "../sandbox/process-tree.ts";
import type { Toolchain } from "../sandbox/toolchain.ts";
import { type Language, type SourceFile, withoutExtension, wordFor } from "./language.ts";

const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^()]*\)|.*)/gm;

/** The modules that a text may import, as paths. `from a import b` needs a, and perhaps a/b, but never b alone. */
export function modulesIn(text: string): string[] {
  return [...text.matchAll(IMPORT)].flatMap(([, from, list]) => {
    const names = list.split(",").map((item) => /[\w.]+/.exec(item)?.[0] ?? "");
    const modules = from ? [from, ...names.map((name) => `${from}.${name}`)] : names;
    return modules.map((module) => module.replace(/^\.+/, "").replaceAll(".", "/")).filter(Boolean);
  });
}

export const importsRelatively = ({ text }: SourceFile) => /^[ \t]*from[ \t]+\./m.test(text);

// On Windows, python3 is often a link to the app store.
const interpreter = (tools: Toolchain) =>
  IS_WINDOWS ? tools.require("py", "python") : tools.require("python3", "python");

const ENTRY_POINT = /__main__|\bsys\.(argv|stdin)|\binput\(|^print\(/m;

export const PYTHON: Language = {
  extensions: ["py"],
  entryPoint: ENTRY_POINT,
  imports(file, others) {
    const modules = modulesIn(file.text);
    return others.filter(({ name, language }) => {
      const own = `/${withoutExtension(name).replace(/\/__init__$/, "")}`;
      return language === PYTHON && modules.some((module) => own.endsWith(`/${module}`));
    });
  },
  recipes({ main, files }, tools) {
    const python = interpreter(tools);
    if (!main.name.includes("/")) {
      if (!importsRelatively(main)) return [{ run: [python, wordFor(main)] }];
      const inPackage = files.map((file) => ({ ...file, name: `program/${file.name}` }));
      return [{ files: inPackage, run: [python, "-m", `program.${withoutExtension(main.name)}`] }];
    }
    // Students start such a file from any of the folders above it.
    const folders = main.name.split("/").map((_, at, parts) => parts.slice(0, at).join("/") || ".");
    const env = { PYTHONPATH: folders.toReversed().join(IS_WINDOWS ? ";" : ":") };
    if (!importsRelatively(main)) return [{ env, run: [python, wordFor(main)] }];
    const isPackage = (folder: string) => files.some(({ name }) => name === `${folder}/__init__.py`);
    const root = folders.slice(0, -1).findLast((folder) => !isPackage(folder)) ?? ".";
    const module = withoutExtension(posix.relative(root, main.name)).replaceAll("/", ".");
    return [{ env, run: [python, "-m", module] }];
  },
};

/** Runs the code cells in order, and shows the value that ends a cell, as Jupyter does. */
const NOTEBOOK_RUNNER = String.raw`def run():
    import ast, json, re, sys
    del sys.argv[0]
    with open(sys.argv[0], encoding="utf-8-sig") as file:
        cells = ["".join(cell["source"]) for cell in json.load(file)["cells"] if cell["cell_type"] == "code"]
    for number, cell in enumerate(cells, 1):
        text = re.sub(r"(?m)^([ \t]*)%time[ \t]+", r"\1", cell)
        text = re.sub(r"(?m)^([ \t]*)(?:%%?|!)[a-z].*", r"\1pass", text)
        name = "cell %d" % number
        steps = ast.parse(text, name).body
        shown = steps[-1:] if steps and isinstance(steps[-1], ast.Expr) and not text.rstrip().endswith(";") else []
        exec(compile(ast.Module(steps[:len(steps) - len(shown)], []), name, "exec"), globals())
        if shown: exec(compile(ast.Interactive(shown), name, "single"), globals())
display = print
run()`;

export const NOTEBOOK: Language = {
  extensions: ["ipynb"],
  entryPoint: /"cell_type"/,
  imports: (file, others) => PYTHON.imports({ ...file, text: file.text.replaceAll('"', "\n") }, others),
  recipes: ({ main }, tools) => [
    {
      env: { PYTHONPATH: posix.dirname(main.name) },
      run: [interpreter(tools), "-c", NOTEBOOK_RUNNER, wordFor(main)],
    },
  ],
};
