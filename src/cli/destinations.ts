// For commands whose one result goes to standard output, and to any number of files in several formats.
import { formatFromFlags, formatOfPath, requireWritable, unknownExtension, writeOutput } from "./output.ts";
import { pathForOutput } from "./output-file.ts";
import { remark, reportError } from "./status.ts";

export interface Destination<Format> {
  format: Format;
  /** Standard output has none. */
  path?: string;
}

export type Text = string | Iterable<string>;

/**
 * Standard output always gets the results, so that a full disk loses nothing. It comes last, since a
 * reader such as `head` may close the pipe and so end the process.
 */
export async function destinationsOf<Format extends string>(
  { output = [], format, json }: { output?: string[]; format?: NoInfer<Format>; json?: boolean },
  extensions: Record<Format, string[]>,
): Promise<Destination<Format | "table">[]> {
  const formatOf = (path: string) => {
    const chosen = format ?? formatOfPath(path, extensions) ?? formatFromFlags({ json }, extensions);
    if (!chosen) throw unknownExtension(path, extensions);
    return chosen;
  };
  const paths = output.filter((path) => path !== "-");
  for (const path of paths) await requireWritable(path);
  const printed =
    formatFromFlags({ json, format: paths.length === 0 ? format : undefined }, extensions) ?? "table";
  return [...paths.map((path) => ({ path, format: formatOf(path) })), { format: printed }];
}

/** Writes a file and says so, or prints. */
export async function save(text: Text, path: string | undefined): Promise<void> {
  await writeOutput(text, path, (written) => remark(`Wrote ${written}`));
}

/** One that fails does not stop the rest. */
export async function writeDestinations<Format>(
  destinations: Destination<Format>[],
  render: (destination: Destination<Format>) => Text | Promise<Text>,
): Promise<void> {
  for (const { format, path } of destinations) {
    try {
      // Settled first, since a file's figures are named after it.
      const destination = { format, path: path && pathForOutput(path) };
      await save(await render(destination), destination.path);
    } catch (error) {
      reportError(error);
    }
  }
}
