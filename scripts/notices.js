// Words the notices of what we ship. A work is { name, licence, copyrights, source? }, with an SPDX expression.
import { readFileSync } from "node:fs";

/** The licences that we ship under, each with its text in scripts/licences. Given a choice, we take the earliest. */
const ACCEPTED = ["MIT", "Unicode-3.0", "Apache-2.0", "MPL-2.0"];

/** The accepted licences that together meet an SPDX expression, which is read as choices joined by AND. */
function licencesOf({ name, licence }) {
  const licences = `${licence}`.split(" AND ").map((term) => {
    // Older crates write "MIT/Apache-2.0" for a choice.
    const choices = term.replace(/^\((.*)\)$/, "$1").split(/ OR |\//);
    return ACCEPTED.find((accepted) => choices.includes(accepted));
  });
  if (licences.every(Boolean)) return licences;
  throw new Error(
    `${name} cannot be shipped: its licence is ${licence || "unknown"}, and we accept ${ACCEPTED.join(", ")}. ` +
      "Another permissive licence can be added in scripts/notices.js; the GPL cannot.",
  );
}

/** A script must read the same in a page of any encoding. */
function ascii(text) {
  const plain = text.replaceAll("\r", "").replaceAll("©", "(c)").replace(/[–—]/g, "-").normalize("NFKD");
  return plain.replace(/\p{Mark}/gu, "").replace(/[^\n -~]/gu, (other) => `\\u{${other.codePointAt(0).toString(16)}}`);
}

/** Each licence's text once, under the works that it covers. It throws on a licence that is not accepted. */
export function noticesText(works) {
  const distinct = [...new Map(works.map((work) => [work.name, work])).values()];
  const sections = ACCEPTED.flatMap((licence) => {
    const entries = distinct
      .filter((work) => licencesOf(work).includes(licence))
      .map(({ name, copyrights, source }) => {
        // The MPL asks that we say where the source is.
        const lines = licence === "MPL-2.0" ? [...copyrights, `Source: ${source}`] : copyrights;
        return [name, ...lines].join("\n  ");
      });
    if (!entries.length) return [];
    const terms = readFileSync(new URL(`licences/${licence}.txt`, import.meta.url), "utf8").trimEnd();
    return `== Under the ${licence} licence ==\n\n${entries.join("\n")}\n\n${terms}\n`;
  });
  return ascii(`Knightwalk, and the works that it includes\n\n${sections.join("\n")}`);
}

/** The same as a comment that minifiers keep, and in which nothing can end the comment or a <script> around it. */
export function noticesComment(works) {
  return `/*! ${noticesText(works).replaceAll("*/", "* /").replaceAll("<", "(").replaceAll(">", ")")}*/\n`;
}
