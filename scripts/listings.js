// Colours the listings while bundling, so that the board ships no parser. `listing:NAME` imports one in each language.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const EXTENSIONS = { python: "py", javascript: "js", java: "java" };

/** Writes each coloured token as `colour text`, between backticks. A comment's `@` marks are left bare. */
async function coloured(name, language) {
  const { highlightCode, tagHighlighter, tags } = await import("@lezer/highlight");
  const { parser } = await import(`@lezer/${language}`);
  const highlighter = tagHighlighter([
    { tag: [tags.keyword, tags.standard(tags.typeName)], class: "keyword" },
    { tag: [tags.literal, tags.null], class: "literal" },
    { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: "call" },
    { tag: tags.comment, class: "comment" },
  ]);
  const file = join(root, "www/teaching/listings/programs", `${name}.${EXTENSIONS[language]}`);
  const source = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
  let text = "";
  const put = (token, colour) => {
    const [code, marks = ""] = colour === "comment" ? token.split(/( @.*)/) : [token];
    const isOnlyMarks = marks && !code.includes(" ");
    text += (isOnlyMarks ? "" : colour ? `\`${colour} ${code}\`` : code) + marks;
  };
  highlightCode(source, parser.parse(source), highlighter, put, () => put("\n"));
  return text;
}

export const colouredListings = {
  name: "coloured-listings",
  setup(esbuild) {
    esbuild.onResolve({ filter: /^listing:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "listing" }));
    esbuild.onLoad({ filter: /./, namespace: "listing" }, async ({ path }) => {
      const templates = {};
      for (const language of Object.keys(EXTENSIONS)) templates[language] = await coloured(path, language);
      return { contents: JSON.stringify(templates), loader: "json" };
    });
  },
};
