// The package's entry. Importing it defines <knight-walk> wherever there is a DOM, and is safe where not.
import { KnightWalk } from "./element/element.ts";

export type { KnightWalkAttributes } from "./element/properties.ts";
export { diagnose, distance, findTour, forecast, pathSearch, tourSearch } from "./engine/api.ts";
export { checkAnswer, solveCases } from "./engine/text.ts";
export type * from "./engine/types.ts";
export { init } from "./engine/wasm.ts";
export type { KnightWalkEvents } from "./model/events.ts";
export { KnightWalk };

if (globalThis.customElements && !customElements.get("knight-walk")) customElements.define("knight-walk", KnightWalk);
