// Numbers and names as people read them.

/** Digits in groups of three. `toLocaleString` would cost 10 ms of start-up for its locale data. */
export function groupDigits(value: number | bigint): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

/** "1 row", "1,000 rows". */
export function counted(count: number | bigint, noun: string): string {
  return `${groupDigits(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** "3 valid, 1 invalid". A count of 0 is left out. */
export function listCounts(counts: Record<string, number>): string {
  const parts = Object.entries(counts).filter(([, count]) => count > 0);
  return parts.map(([word, count]) => `${groupDigits(count)} ${word}`).join(", ");
}

const UNITS: readonly [name: string, seconds: number][] = [
  ["years", 365.25 * 86_400],
  ["days", 86_400],
  ["h", 3600],
  ["min", 60],
];

function twoDigits(value: number): string {
  return String(value < 10 ? Number(value.toPrecision(2)) : Math.round(value));
}

/** A time for people, to about two digits: "40 ms", "3.2 s", "12 min", "4.3 days". */
export function formatDuration(seconds: number): string {
  for (const [name, length] of UNITS)
    if (seconds >= 2 * length) return `${twoDigits(seconds / length)} ${name}`;
  return formatSeconds(seconds, twoDigits);
}

/** A time in seconds or in a smaller unit, however long it is. */
export function formatSeconds(seconds: number, digits: (value: number) => string): string {
  if (seconds >= 0.9995 || seconds === 0) return `${digits(seconds)} s`;
  return seconds >= 0.0009995 ? `${digits(seconds * 1e3)} ms` : `${digits(seconds * 1e6)} µs`;
}

const QUOTE_LENGTH = 40;

/** A user's value as a message shows it: short, on one line, with control characters escaped. */
export function quote(value: unknown): string {
  const text = String(value);
  const short = text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
  return typeof value === "string" ? JSON.stringify(short) : short;
}

/** The first branch passes over what `quote` wrote, so that a user's own text stays as it is. */
const NAMED_OPTION = /"(?:[^"\\`]|\\.|`[^`"]*`)*"|`([a-z][A-Za-z]*)(?:: "?([^`"]*)"?)?`/g;

/** Rewords each `option` or `option: value` in a message or a note. Where `word` gives nothing, it stays. */
export function nameOptions(
  message: string,
  word: (option: string, value: string | undefined) => string | undefined,
): string {
  return message.replace(NAMED_OPTION, (text, option, value) => (option && word(option, value)) || text);
}

/** Units are powers of 1,024: "512 MB", "1.5 GB". */
export function formatMemory(bytes: number): string {
  const megabytes = Math.ceil(bytes / 2 ** 20);
  return megabytes < 1024 ? `${megabytes} MB` : `${Number((megabytes / 1024).toFixed(1))} GB`;
}

const MOST_LISTED = 12;

/** "a, b, c", and of a long list only the first few. */
export function listSome(names: readonly string[]): string {
  const more = names.length > MOST_LISTED ? `, and ${groupDigits(names.length - MOST_LISTED)} more` : "";
  return names.slice(0, MOST_LISTED).join(", ") + more;
}

/** "a, b and c". */
export function listAll(names: readonly string[], conjunction = "and"): string {
  return names.length > 1
    ? `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`
    : names.join("");
}
