// The Export dialog: the frame as a picture, the result as text, and a range of steps as a GIF.

import { answerAsText, isFlood } from "./answer-text.ts";
import { internals } from "./board-internals.ts";
import type { Dialog } from "./dialogs.ts";
import { figureAsCanvas, figureAsSvg } from "./figure.ts";
import { makeGif } from "./gif.ts";
import { board, byId, download, report, reporting } from "./page.ts";

/** A longer text is offered as a download only; a text box would choke on it. */
const MOST_SHOWN_CHARACTERS = 300_000;
/** On a larger board, even writing the text to find its length takes too long. */
const MOST_SHOWN_AREA = 1_000_000;
const PRINT_SCALE = 3;

const format = byId<HTMLSelectElement>("format");
const [from, to, gifButton] = [byId("gif-from"), byId("gif-to"), byId("gif")];
const progress = byId<HTMLProgressElement>("gif-progress");

function showText(): void {
  const result = byId<HTMLTextAreaElement>("result");
  [result.value, result.placeholder] = ["", "Too long to show here: download it."];
  try {
    const text = internals().model.state.session.area > MOST_SHOWN_AREA ? "" : answerAsText(format.value);
    if (text.length <= MOST_SHOWN_CHARACTERS) result.value = text;
  } catch (error) {
    result.placeholder = (error as Error).message;
  }
}

function saveText(): void {
  const [extension, type] = { csv: ["csv", "text/csv"], json: ["json", "application/json"] }[format.value] ?? [
    "txt",
    "text/plain",
  ];
  download(`knightwalk.${extension}`, new Blob([answerAsText(format.value)], { type }));
}

let recording: AbortController | undefined;

async function toggleGif(): Promise<void> {
  if (recording) return recording.abort();
  const range: [number, number] = [from.valueAsNumber, to.valueAsNumber];
  if (!board.search) return report("There is no run to record yet: set a piece on the board first.");
  if (!range.every(Number.isInteger) || range[0] < 0 || range[0] >= range[1]) {
    return report("Give two whole numbers of steps, from 0 up, with the second larger than the first.");
  }
  recording = new AbortController();
  [gifButton.textContent, progress.hidden, progress.value] = ["Cancel", false, 0];
  report("Recording…");
  try {
    const gif = await makeGif(range, recording.signal, (share) => Object.assign(progress, { value: share }));
    if (gif) download("knightwalk.gif", gif);
    else report("Cancelled.");
  } finally {
    [recording, gifButton.textContent, progress.hidden] = [undefined, "Make GIF", true];
    showText();
  }
}

export function setUpExport(): Dialog {
  const actions = {
    png: () => figureAsCanvas(PRINT_SCALE).toBlob((png) => png && download("knightwalk.png", png)),
    svg: () => download("knightwalk.svg", new Blob([figureAsSvg()], { type: "image/svg+xml" })),
    "save-text": saveText,
    gif: toggleGif,
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", reporting(action));
  format.addEventListener("change", showText);
  byId("export").addEventListener("close", () => recording?.abort());
  return {
    reset() {
      recording?.abort();
      // A table of distances has no list of moves.
      for (const option of format.options)
        option.disabled = isFlood(internals().model.state) && ["moves", "json"].includes(option.value);
      if (format.selectedOptions[0]?.disabled) format.value = "grid";
      const { position, end } = internals().model.player;
      [from.valueAsNumber, to.valueAsNumber] = [0, position || (end ?? 100)];
    },
    refresh() {
      if (!recording) showText();
    },
  };
}
