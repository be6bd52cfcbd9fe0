// The room that text needs, estimated generously, since an SVG's text cannot be measured before it is shown.

export const emsOf = (text: string): number =>
  [...text].reduce(
    (ems, letter) => ems + (/[ .,:;'!ijlrtf]/.test(letter) ? 0.4 : /[ -@a-ln-vx-z]/.test(letter) ? 0.66 : 0.9),
    0,
  );

/** Breaks a text between words, into lines of at most this many ems. */
export function wrap(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const last = lines.pop();
    if (last === undefined) lines.push(word);
    else if (emsOf(`${last} ${word}`) <= ems) lines.push(`${last} ${word}`);
    else lines.push(last, word);
  }
  return lines;
}
