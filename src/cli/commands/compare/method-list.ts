import { existsSync } from "node:fs";

const withoutSettings = (spec: string) => spec.replace(/(:[a-z_][\w-]*(=[^: ]*)?)+$/i, "");

/** PowerShell turns `a,b` into `a b`. A space in the path of a module that exists parts nothing. */
function splitAtSpaces(text: string): string[] {
  const words = text.trim().split(" ");
  const specs = [];
  while (words.length > 0) {
    const last = words.findLastIndex((_, at) =>
      existsSync(withoutSettings(words.slice(0, at + 1).join(" "))),
    );
    specs.push(words.splice(0, Math.max(last, 0) + 1).join(" "));
  }
  return specs;
}

/** A comma parts methods, but in `a:x=1,y=2` it plainly parts two settings of one. */
export function methodList(text: string, earlier: string[] = []): string[] {
  // A course's site names folders like "Doe, Jane".
  if (text.includes(",") && existsSync(text.replace(/^program:/, ""))) return [...earlier, text];
  const joined = text.replace(/\s*([:=])\s*/g, "$1").replace(/[,\s]+(?=[\w-]+=)/g, ":");
  const specs = text.includes(",") ? joined.split(",") : splitAtSpaces(joined);
  return [...earlier, ...specs.map((spec) => spec.trim()).filter(Boolean)];
}
