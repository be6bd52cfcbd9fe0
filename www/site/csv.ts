// Marks as a spreadsheet opens them, for mark.html and for the command.

/** Without this, Excel reads the file in the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet would run a cell that begins with =, +, - or @, even inside quotes, and may split at a semicolon. */
function escaped(cell: string): string {
  const text = cell.replace(/(^|;\s*)([=+\-@])/g, "$1'$2");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** No cell may hold a line break. */
export const csvOf = (rows: string[][]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(escaped).join(",")}\r\n`).join("");
