// The parts of the front end that the package does not export.
export { pathSearch, tourSearch } from "../../www/engine/api.ts";
export { registry } from "../../www/engine/problem.ts";
export { init } from "../../www/engine/wasm.ts";
export { TEACHING } from "../../www/teaching/index.ts";
