// This only has to compile. The declaration is the one that docs/embedding.md gives.
import type { KnightWalk, KnightWalkAttributes } from "knightwalk";
import { type DetailedHTMLProps, type HTMLAttributes, useEffect, useRef } from "react";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "knight-walk": DetailedHTMLProps<HTMLAttributes<KnightWalk>, KnightWalk> & KnightWalkAttributes;
    }
  }
}

export function Board() {
  const board = useRef<KnightWalk>(null);
  useEffect(() => board.current?.addEventListener("knight-done", ({ detail }) => detail.position.toFixed()), []);
  return <knight-walk ref={board} size="8" autoplay start-paused compare-rule="pohl" style={{ height: 500 }} />;
}

// @ts-expect-error: there is no such property
export const wrong = <knight-walk sizes="8" />;

// @ts-expect-error: on a server, and in React 18, this would become the attribute `startpaused`
export const lost = <knight-walk startPaused />;
