// The entry of lab.js.
import { KnightLab } from "./element.ts";

export type { Result as KnightLabResult } from "../judge/result.ts";
export type { KnightLabAttributes } from "./attributes.ts";
export type { KnightLab };

if (globalThis.customElements && !customElements.get("knight-lab")) customElements.define("knight-lab", KnightLab);
