// A student's name or number. This file imports nothing, so a page without the engine can use it.

export const LONGEST_STUDENT = 80;

/** What two spellings of one student have in common. `vary` depends on it, so it must never change. */
export const studentKey = (student: string): string =>
  student.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
