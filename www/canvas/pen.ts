// One drawing vocabulary for the screen and for SVG, so that an exported figure is the picture on screen.
import { svg } from "../dom.ts";
import type { Box, Point } from "./camera.ts";

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number;
  alpha?: number;
  /** Draws the path moved to this point and scaled by this much. */
  at?: [x: number, y: number, scale: number];
}

export interface Pen {
  /** `outline` is SVG path data. */
  path(outline: string, ink: Ink): void;
  text(text: string, centre: Point, size: number, colour: string): void;
  image(pixels: ImageData, box: Box): void;
  clipped(box: Box, draw: () => void): void;
}

const WEIGHT = 600;
/** From the middle of a digit down to its baseline, in ems. */
const BASELINE = 0.35;

let scratch: HTMLCanvasElement | undefined;

function asCanvas(pixels: ImageData): HTMLCanvasElement {
  scratch ??= document.createElement("canvas");
  if (scratch.width !== pixels.width || scratch.height !== pixels.height)
    [scratch.width, scratch.height] = [pixels.width, pixels.height];
  scratch.getContext("2d")?.putImageData(pixels, 0, 0);
  return scratch;
}

export function canvasPen(context: CanvasRenderingContext2D, font: string): Pen {
  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center" });
  let fontSize = 0;
  return {
    path(outline, { fill, stroke, width = 1, dash, alpha = 1, at }) {
      if (!outline) return;
      const path = new Path2D(outline);
      context.save();
      if (at) context.transform(at[2], 0, 0, at[2], at[0], at[1]);
      if (dash) context.setLineDash([dash, dash + width]);
      Object.assign(context, { globalAlpha: alpha, fillStyle: fill, strokeStyle: stroke, lineWidth: width });
      if (fill) context.fill(path);
      if (stroke) context.stroke(path);
      context.restore();
    },
    text(text, [x, y], size, colour) {
      if (size !== fontSize) context.font = `${WEIGHT} ${size}px ${font}`;
      fontSize = size;
      context.fillStyle = colour;
      context.fillText(text, x, y + BASELINE * size);
    },
    image(pixels, { left, top, width, height }) {
      context.imageSmoothingEnabled = width * context.getTransform().a < pixels.width;
      context.drawImage(asCanvas(pixels), left, top, width, height);
    },
    clipped({ left, top, width, height }, draw) {
      context.save();
      context.beginPath();
      context.rect(left, top, width, height);
      context.clip();
      draw();
      context.restore();
      fontSize = 0;
    },
  };
}

export function svgPen(root: SVGElement, font: string): Pen {
  const style = { "stroke-linecap": "round", "stroke-linejoin": "round", "text-anchor": "middle" };
  let parent = root.appendChild(svg("g", { ...style, "font-family": font, "font-weight": WEIGHT }));
  return {
    path(d, { fill = "none", stroke, width = 1, dash, alpha, at }) {
      const transform = at && `translate(${at[0]} ${at[1]}) scale(${at[2]})`;
      const line = stroke && { stroke, "stroke-width": width, "stroke-dasharray": dash && `${dash} ${dash + width}` };
      if (d) parent.append(svg("path", { d, fill, opacity: alpha, transform, ...line }));
    },
    text(text, [x, y], size, fill) {
      parent.append(
        svg("text", { x: x.toFixed(1), y: (y + BASELINE * size).toFixed(1), "font-size": size, fill }, text),
      );
    },
    image(pixels, { left: x, top: y, width, height }) {
      const href = asCanvas(pixels).toDataURL();
      // Squares must not blur. Drawing programs read the attribute, and Chromium only the style.
      const image = svg("image", {
        x,
        y,
        width,
        height,
        href,
        preserveAspectRatio: "none",
        "image-rendering": "optimizeSpeed",
      });
      image.style.imageRendering = "pixelated";
      parent.append(image);
    },
    clipped({ left: x, top: y, width, height }, draw) {
      // A nested svg clips without an id, so several figures can share a page.
      const outer = parent;
      parent = outer.appendChild(svg("svg", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` }));
      draw();
      parent = outer;
    },
  };
}
