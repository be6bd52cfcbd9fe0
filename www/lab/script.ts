// The entry of lab.js.
import { KnightLab } from "./element.ts";

if (globalThis.customElements && !customElements.get("knight-lab")) customElements.define("knight-lab", KnightLab);
