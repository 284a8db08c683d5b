/** CSV as RFC 4180 has it, in which a user's text stays text when a spreadsheet opens it. */

/** The value of one field. */
export type CsvValue = string | number | boolean | null | undefined;

function formatField(value: CsvValue): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A line for each record, after a header line unless `header` is false. */
export function formatCsv(
  records: readonly Readonly<Record<string, CsvValue>>[],
  { header = true }: { header?: boolean } = {},
): string {
  const columns = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const lines = records.map((record) => columns.map((column) => record[column]));
  return (header ? [columns, ...lines] : lines)
    .map((fields) => fields.map(formatField).join(",") + "\n").join("");
}
