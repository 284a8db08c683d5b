/** CSV as RFC 4180 has it, in which a user's text stays text when a spreadsheet opens it. */

/** The value of one field. */
export type CsvValue = string | number | boolean | null | undefined;

function formatField(value: CsvValue): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A header line, then a line for each record. */
export function formatCsv(records: readonly Readonly<Record<string, CsvValue>>[]): string {
  const columns = [...new Set(records.flatMap((record) => Object.keys(record)))];
  return [columns, ...records.map((record) => columns.map((column) => record[column]))]
    .map((fields) => fields.map(formatField).join(",") + "\n").join("");
}
