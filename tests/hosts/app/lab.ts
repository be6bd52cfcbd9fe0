// This only has to compile. Each expected error shows that a type is more than `any`.
import { distance, init } from "knightwalk/board";
import "knightwalk/lab.js";
import type { KnightLab, KnightLabAttributes } from "knightwalk/lab.js";

await init();
export const moves: number | null = distance({ width: 8, height: 8, start: "a1", target: "h8" });

const lab: KnightLab = document.createElement("knight-lab");
lab.language = "javascript";
lab.code = "function minSteps() {}";
export const rules: string[] = (await lab.run()).findings.map(({ rule }) => rule);
export const attributes: KnightLabAttributes = { exercise: "tour", size: "5x6" };
// @ts-expect-error: there is no such exercise
export const wrong: KnightLabAttributes = { exercise: "queens" };
// @ts-expect-error: a result has no such field
(await lab.run()).mark;
