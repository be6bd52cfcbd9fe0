// Wraps each lesson in www/site/lessons in the site's frame, and makes their table of contents.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const page = (title, body) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Knightwalk</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../site.css">
<script src="../site.js" defer></script>
</head>
<body class="lesson">
<header>
<a class="brand" href="../index.html"><img src="../icon.svg" alt="">Knightwalk</a>
<nav aria-label="Site"><a href="../index.html">Board</a><a href="index.html">Lessons</a><a href="../lab.html">Lab</a></nav>
</header>
<main>
${body}
</main>
</body>
</html>
`;

/** A lesson's file is `N-name.html`. The number sets the order and stays out of the address, which must last.
 * A second comment may give the board that pictures it in the index, as a link would. */
export function readLessons(folder = join(root, "www/site/lessons")) {
  // Systems and editors leave files of their own in a folder: hidden ones, and backups with another ending.
  return readdirSync(folder)
    .filter((file) => /^[^.].*\.html$/.test(file))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((file) => {
      const body = `${readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim()}\n`;
      const [, address] = file.match(/^\d+-(.+)/) ?? [];
      const [, summary, picture = "", title] =
        body.match(/^<!-- (.*) -->\s*(?:<!-- picture: (.*) -->\s*)?<h1>(.*)<\/h1>/) ?? [];
      if (!address || !title)
        throw new Error(`The lesson ${file} must be named N-name.html, and open with <!-- a summary --> and an <h1>.`);
      return { address, title, summary, picture, body };
    });
}

/** Each page's text, by its path in the site. */
export function lessonPages() {
  const lessons = readLessons();
  const link = (lesson, text) =>
    lesson ? `<a href="${lesson.address}">${text}</a>` : '<a href="index.html">All lessons</a>';
  const pages = lessons.map(({ address, title, body }, index) => {
    const [before, after] = [lessons[index - 1], lessons[index + 1]];
    const onward = `<nav class="onward" aria-label="Lessons">${link(before, `← ${before?.title}`)}${link(after, `${after?.title} →`)}</nav>`;
    return [
      `lessons/${address}`,
      page(title, `<p class="kicker aside">Lesson ${index + 1} of ${lessons.length}</p>\n${body}${onward}`),
    ];
  });
  const image = ({ picture }) =>
    `<img alt="" width="240" height="240" data-board="${picture.replaceAll("&", "&amp;")}">`;
  const contents = lessons
    .map(
      (lesson, index) => `<li>${link(lesson, `${image(lesson)}${index + 1}. ${lesson.title}`)}${lesson.summary}</li>`,
    )
    .join("\n");
  const opening =
    "<h1>Lessons</h1>\n<p>Each has an example to step through and a question to answer, and takes a few minutes.</p>";
  const foot = '<p class="aside"><a href="../notices.txt">Licences</a></p>';
  return Object.fromEntries([
    ...pages,
    ["lessons/index.html", page("Lessons", `${opening}\n<ol class="contents">\n${contents}\n</ol>\n${foot}`)],
  ]);
}
