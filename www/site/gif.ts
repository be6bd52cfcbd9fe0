import { applyPalette, GIFEncoder } from "gifenc";
import { figure } from "../teaching/words.ts";
import { internals } from "./board-internals.ts";
import { figureAsCanvas } from "./figure.ts";
import { board } from "./page.ts";

/** A longer range is sampled evenly. */
const MOST_FRAMES = 150;
const PALETTE_SIZE = 256;
const SCALE = 0.75;
const LAST_FRAME_MS = 2000;

/**
 * A board is drawn in flat colours, so its commonest ones make a true palette. Colours that agree in their top
 * five bits count together, which keeps the many shades of one ramp or one soft edge from crowding out the rest.
 */
function commonestColours(pixels: Uint8ClampedArray): number[][] {
  const groups = new Map<number, { count: number; votes: number; colour: number }>();
  for (const colour of new Uint32Array(pixels.buffer)) {
    const group = groups.get(colour & 0xf8f8f8) ?? { count: 0, votes: 0, colour };
    if (!group.count++) groups.set(colour & 0xf8f8f8, group);
    // A running majority vote: a flat colour speaks for its group, not a pixel from its edge.
    if (!group.votes) group.colour = colour;
    group.votes += colour === group.colour ? 1 : -1;
  }
  return [...groups.values()]
    .sort((one, other) => other.count - one.count)
    .slice(0, PALETTE_SIZE)
    .map(({ colour }) => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255]);
}

/** Records as much of a range as the run has, and puts the board back where it was. It returns nothing if cancelled. */
export async function makeGif(
  [from, asked]: [number, number],
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Blob | undefined> {
  const { player } = internals().model;
  const resting = player.position;
  const encoder = GIFEncoder();
  signal.addEventListener("abort", () => player === internals().model.player && board.pause());
  try {
    // The frames are spread over the range, so where the run ends has to be known first.
    if (player.end === undefined) await board.seek(asked);
    if (signal.aborted) return undefined;
    const to = Math.min(asked, player.end ?? asked);
    if (from >= to) throw new Error(`The run ends at step ${figure(to)}, so begin before that.`);
    const frames = Math.min(to - from + 1, MOST_FRAMES);
    for (let frame = 0; frame < frames; frame++) {
      await board.seek(from + Math.round(((to - from) * frame) / (frames - 1)));
      if (signal.aborted) return undefined;
      const canvas = figureAsCanvas(SCALE);
      const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
        0,
        0,
        canvas.width,
        canvas.height,
      );
      const palette = commonestColours(data);
      const delay = frame === frames - 1 ? LAST_FRAME_MS : frames > 60 ? 100 : 400;
      encoder.writeFrame(applyPalette(data, palette), canvas.width, canvas.height, { palette, delay });
      progress((frame + 1) / frames);
    }
  } finally {
    if (player === internals().model.player) await board.seek(resting);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
