declare module "*.css" {
  const text: string;
  export default text;
}

/** One program of www/teaching/listings/programs in each language, coloured by scripts/listings.js. */
declare module "listing:*" {
  const templates: Record<"python" | "javascript" | "java", string>;
  export default templates;
}

declare module "gifenc" {
  type Colours = number[][];
  export function applyPalette(pixels: Uint8ClampedArray, palette: Colours): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: { palette: Colours; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
