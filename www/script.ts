// The classic script's entry. A second script on a page leaves the first in charge, and adds only its checker.
import * as exports from "./index.ts";

const scope: { Knightwalk?: typeof exports } = globalThis as object;
if (!scope.Knightwalk?.init) scope.Knightwalk = exports;
