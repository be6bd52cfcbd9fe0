// Errors that name the attribute or argument at fault.

export interface FieldError extends Error {
  field?: string;
}

export function refusalOf(thrown: unknown): { field: string; message: string } {
  const { field = "", message } = thrown as FieldError;
  return { field, message };
}

export function refuse(field: string, value: unknown, advice: string): never {
  const shown = typeof value === "string" ? `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"` : String(value);
  throw Object.assign(new Error(`${field} cannot be ${shown}: ${advice}.`), { field });
}

/** The engine names its own options; a page's author knows some of them by another name. */
export function renamed(thrown: unknown, option: string, field: string): FieldError {
  const error = thrown as FieldError;
  return error.field === option
    ? Object.assign(error, { field, message: error.message.replace(option, field) })
    : error;
}
