// What the declarations of a built checkout promise to programs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";

/** Each entry point as `[its name in an import, its file]`. */
export function entryPoints(root) {
  return Object.entries(JSON.parse(readFileSync(join(root, "package.json"), "utf8")).exports)
    .filter(([, file]) => file.endsWith(".js"))
    .map(([path, file]) => [`nqueens${path.slice(1)}`, join(root, file)]);
}

const membersOf = (type) => (type.isUnion() ? type.types : [type]);

/**
 * Every exported value and type, with each type's fields and each union's words. The error codes are
 * listed apart.
 */
export async function exportsOf(root) {
  const declarationsOf = (file) => file.replace(/\.js$/, ".d.ts");
  const program = ts.createProgram(
    entryPoints(root).map(([, file]) => declarationsOf(file)),
    { strict: true, module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const isOurs = ({ declarations = [] }) =>
    !declarations.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
  const detailsOf = (type) =>
    type.isStringLiteral()
      ? [` "${type.value}"`]
      : type
          .getProperties()
          .filter((field) => isOurs(field) && /^[a-z]/i.test(field.name))
          .map((field) => `.${field.name}`);

  const lines = [];
  for (const [entry, file] of entryPoints(root)) {
    lines.push(...Object.keys(await import(pathToFileURL(file))).map((name) => `${entry} value ${name}`));
    const module = checker.getSymbolAtLocation(program.getSourceFile(declarationsOf(file)));
    for (const exported of checker.getExportsOfModule(module)) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      if (!(symbol.flags & ts.SymbolFlags.Type)) continue;
      if (exported.name === "NQueensError") {
        const code = checker.getTypeOfSymbol(checker.getDeclaredTypeOfSymbol(symbol).getProperty("code"));
        lines.push(...code.types.map(({ value }) => `error code ${value}`));
      }
      const details = membersOf(checker.getDeclaredTypeOfSymbol(symbol)).flatMap(detailsOf);
      lines.push(...["", ...details].map((detail) => `${entry} type ${exported.name}${detail}`));
    }
  }
  return lines;
}

/** Every method, with its options. */
export async function methodsOf(root) {
  const { methods } = await import(pathToFileURL(join(root, "dist/index.js")));
  return methods().flatMap(({ name, options }) => [
    name,
    ...Object.keys(options).map((key) => `${name}:${key}`),
  ]);
}
