// The canvas takes its colours from the same CSS variables as the rest of the element.
import type { Colours as PixelColours } from "../engine/step-source.ts";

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
  "mark",
] as const;
const SHADES = 64;

type Name = (typeof NAMES)[number];

export type Colours = Record<Name, string>;

/** For an SVG inside the element, which can follow the variables by itself. */
export const CSS_COLOURS = Object.fromEntries(NAMES.map((name) => [name, `var(--${name})`])) as Colours;

export type Palette = Colours & {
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

/** Red, green, blue and opacity, each from 0 to 255. */
type Channels = number[];

const pixelOf = (channels: Channels): number => new Uint32Array(Uint8ClampedArray.from(channels).buffer)[0] ?? 0;

/** The oldest notation, since the programs that open an exported SVG know no other. */
function written(channels: Channels): string {
  const [red, green, blue, opacity = 255] = Uint8ClampedArray.from(channels);
  return opacity < 255 ? `rgba(${red},${green},${blue},${(opacity / 255).toFixed(3)})` : `rgb(${red},${green},${blue})`;
}

function shadeOf(channels: Channels): Shade {
  const [red = 0, green = 0, blue = 0] = channels;
  const luminance = 0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2;
  return { fill: written(channels), text: luminance > 0.18 ? "#000" : "#fff", pixel: pixelOf(channels) };
}

/** Reads a computed `color(srgb r g b / a)` or `rgb(r, g, b, a)`. An element that is on no page has neither. */
function channelsOf(colour: string): Channels {
  const [red = 136, green = 136, blue = 136, opacity = 1] = colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  const scale = colour.startsWith("color") ? 255 : 1;
  return [red * scale, green * scale, blue * scale, opacity * 255].map((value) => Math.min(Math.max(value, 0), 255));
}

function rampOf(stops: Channels[]): Shade[] {
  return Array.from({ length: SHADES }, (_, index) => {
    const along = (index * (stops.length - 1)) / (SHADES - 1);
    const [from = [], to = []] = [stops[Math.floor(along)], stops[Math.ceil(along)]];
    return shadeOf(from.map((value, channel) => value + ((to[channel] ?? value) - value) * (along % 1)));
  });
}

/** Reads the colours in force inside `parent`, or those of the given colour scheme. */
export function readPalette(parent: HTMLElement, scheme = ""): Palette {
  const resolve = (name: string): Channels => {
    const probe = parent.appendChild(document.createElement("i"));
    if (scheme) Object.assign(probe, { className: "themed" }).dataset.theme = scheme;
    // Mixing turns any CSS colour into numbers. Painting it would too, but privacy browsers scramble what is read back.
    Object.assign(probe.style, {
      color: `color-mix(in srgb, var(--${name}), var(--${name}))`,
      forcedColorAdjust: "none",
    });
    const { color } = getComputedStyle(probe);
    probe.remove();
    return channelsOf(color);
  };
  const colours = NAMES.map(resolve);
  const named = <Value>(values: Value[]): Record<Name, Value> =>
    Object.fromEntries(NAMES.map((name, index) => [name, values[index]])) as Record<Name, Value>;
  const ramp = (name: string): Shade[] => rampOf([0, 1, 2, 3].map((stop) => resolve(`${name}${stop}`)));
  return {
    ...named(colours.map(written)),
    ramps: { near: ramp("near"), far: ramp("far"), tour: ramp("tour") },
    font: getComputedStyle(parent).fontFamily || "sans-serif",
    pixels: named(colours.map(pixelOf)),
  };
}

/** The colours for a pixel a square. With `plain`, visited squares keep the ground's colour, for lines to go on. */
export function pixelColours(
  { pixels, ramps }: Palette,
  isTour: boolean,
  plain: boolean,
  chequered: boolean,
): PixelColours {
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
