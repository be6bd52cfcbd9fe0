// The canvas takes its colours from the same CSS variables as the rest of the element.
import type { Colours } from "../engine/source.ts";

const NAMES = [
  "light",
  "dark",
  "blocked",
  "fault",
  "frontier",
  "path",
  "paper",
  "ink",
  "muted",
  "accent",
  "heat",
] as const;
const SHADES = 64;

type Name = (typeof NAMES)[number];

export type Palette = Record<Name, string> & {
  /** Distances from the start, distances from the target, and the line of a tour. */
  ramps: Record<"near" | "far" | "tour", Shade[]>;
  font: string;
  /** The single colours, as they lie in an `ImageData`. */
  pixels: Record<Name, number>;
};

export interface Shade {
  fill: string;
  /** Black or white, whichever reads better on the fill. */
  text: string;
  /** The fill, as it lies in an `ImageData`. */
  pixel: number;
}

function shadeOf(pixel: number): Shade {
  const [red = 0, green = 0, blue = 0] = new Uint8Array(Uint32Array.of(pixel).buffer);
  const luminance = 0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2;
  return { fill: `rgb(${red},${green},${blue})`, text: luminance > 0.18 ? "#000" : "#fff", pixel };
}

/** Reads the colours in force inside `parent`, or those of the given colour scheme. */
export function readPalette(parent: HTMLElement, scheme = ""): Palette {
  const resolve = (name: string): string => {
    const probe = parent.appendChild(document.createElement("i"));
    Object.assign(probe.style, { color: `var(--${name})`, colorScheme: scheme, forcedColorAdjust: "none" });
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color || "#888";
  };
  const colours = NAMES.map(resolve);

  // Painting them is the platform's way to turn any CSS colour, and the shades between, into numbers.
  const context = new OffscreenCanvas(SHADES, 4).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  colours.forEach((colour, index) => {
    context.fillStyle = colour;
    context.fillRect(index, 0, 1, 1);
  });
  const ramp = (name: string, row: number): Shade[] => {
    const gradient = context.createLinearGradient(0, 0, SHADES, 0);
    for (const stop of [0, 1, 2, 3]) gradient.addColorStop(stop / 3, resolve(`${name}${stop}`));
    context.fillStyle = gradient;
    context.fillRect(0, row, SHADES, 1);
    const { data } = context.getImageData(0, row, SHADES, 1);
    return Array.from(new Uint32Array(data.buffer), shadeOf);
  };
  const ramps = { near: ramp("near", 1), far: ramp("far", 2), tour: ramp("tour", 3) };
  const pixels = new Uint32Array(context.getImageData(0, 0, NAMES.length, 1).data.buffer);
  const named = <Value>(values: ArrayLike<Value>): Record<Name, Value> =>
    Object.fromEntries(NAMES.map((name, index) => [name, values[index]])) as Record<Name, Value>;
  return { ...named(colours), ramps, font: getComputedStyle(parent).fontFamily || "sans-serif", pixels: named(pixels) };
}

/** The colours for a pixel a square. With `plain`, visited squares keep the ground's colour, for lines to go on. */
export function pixelColours({ pixels, ramps }: Palette, isTour: boolean, plain: boolean, chequered: boolean): Colours {
  const ramp = (shades: Shade[]): number[] => shades.map(({ pixel }) => (plain ? pixels.light : pixel));
  return {
    // A chequer finer than the eye or the screen would only shimmer.
    light: chequered ? pixels.light : pixels.dark,
    dark: pixels.dark,
    blocked: pixels.blocked,
    culprit: pixels.fault,
    frontier: plain ? pixels.light : pixels.frontier,
    shortest: pixels.path,
    near: ramp(isTour ? ramps.tour : ramps.near),
    far: ramp(ramps.far),
  };
}

/** The shade for a value, where `scale` takes the last. */
export function shade(ramp: Shade[], value: number, scale: number): Shade {
  return ramp[Math.max(0, Math.min(SHADES - 1, Math.floor((value * (SHADES - 1)) / Math.max(1, scale))))] as Shade;
}
