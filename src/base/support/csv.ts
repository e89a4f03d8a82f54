export type CsvField = string | number | bigint | boolean | null | undefined;

export function csvField(field: CsvField): string {
  if (typeof field !== "string") return String(field ?? "");
  // A spreadsheet would run such text as a formula; a leading apostrophe keeps it text.
  const text = /^(\s*[=+\-@]|[\t\r])/.test(field) ? `'${field}` : field;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line of CSV, with its line break. Pass numbers as numbers: the string "-1" is guarded as text. */
export function csvLine(fields: readonly CsvField[]): string {
  return `${fields.map(csvField).join(",")}\n`;
}
