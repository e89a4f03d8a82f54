import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

export const readPage = (page) => readFileSync(join(ROOT, page), "utf8");

/** A page's fenced blocks. An info string such as `text file=board.txt` names a file to save. */
export function blocksOf(page) {
  const text = readPage(page);
  return [...text.matchAll(/^```(\w*)(?: file=(\S+))?\n(.*?)^```$/gms)].map((match) => {
    const [, language, file, body] = match;
    return { language, file, body, line: text.slice(0, match.index).split("\n").length };
  });
}

/** The `$ command` lines of a console block, each with the output below it and its `# exits N` status. */
export function commandsOf(body) {
  return body
    .split(/^\$ /m)
    .slice(1)
    .map((entry) => {
      const [, command, output] = entry.match(/^((?:.*\\\n)*.*)\n([\s\S]*)$/);
      return { command, output, status: Number(command.match(/# exits (\d+)$/)?.[1] ?? 0) };
    });
}

export const tidy = (text) => text.replace(/[ \r]+$/gm, "").trimEnd();

/** Matches printed output, where a line `…` stands for any lines and `…` within a line for any text. */
export function outputPattern(expected) {
  const lines = tidy(expected)
    .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
    .split("\n")
    .map((line) => (line.trim() === "…" ? "(?:.*\n)*?" : `${line.replaceAll("…", ".*")}\n`));
  return new RegExp(`^${lines.join("")}$`);
}
