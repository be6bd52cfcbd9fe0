// The parts of the front end that the package does not export.
export { pathSearch, tourSearch } from "../../www/engine/api.ts";
export { registry } from "../../www/engine/problem.ts";
export { Squares } from "../../www/engine/squares.ts";
export { Source } from "../../www/engine/step-source.ts";
export { init } from "../../www/engine/wasm.ts";
export { TEACHING } from "../../www/teaching/index.ts";
export { variablesAt } from "../../www/teaching/variables.ts";
