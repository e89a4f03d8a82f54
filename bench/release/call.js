// node call.js CHECKOUT EXPRESSION: prints the value or the error of one expression over the library's exports.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

const [root, expression] = process.argv.slice(2);
const modules = await Promise.all(
  ["index", "node", "drawing", "experiments"].map(
    (name) => import(pathToFileURL(join(root, `dist/${name}.js`))),
  ),
);
const library = Object.assign({}, ...modules);

try {
  const call = new Function(...Object.keys(library), `return (async () => ${expression})();`);
  const value = await call(...Object.values(library));
  const whole = {
    depth: null,
    maxArrayLength: null,
    maxStringLength: null,
    breakLength: Infinity,
    sorted: true,
  };
  console.log(inspect(value, whole));
} catch ({ name, code, message }) {
  console.log(`throws ${name} ${code}: ${message}`);
}
