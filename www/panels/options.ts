// The options form.
import type { Panel } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { group } from "./fields.ts";
import { displayFields, problemFields, searchFields } from "./option-fields.ts";
import { panelSwitches } from "./switches.ts";

export function options(display: Display): Panel {
  const form = group({ class: "options", part: "options" }, [
    group({ class: "switches row", part: "switches", role: "group", "aria-label": "Panels" }, panelSwitches(display)),
    ...[problemFields, searchFields, displayFields].map((fields) => group({ class: "fields" }, fields(display))),
  ]);
  // By the time that a change bubbles here, its field has made its edit. That may have made room for text that
  // another field had refused, as a larger board does for a far square.
  form.root.addEventListener("change", ({ target }) => {
    const refused = form.root.querySelector("[aria-invalid]");
    if (refused && refused !== target && !display.state.refusal) refused.dispatchEvent(new Event("change"));
  });
  return form;
}
