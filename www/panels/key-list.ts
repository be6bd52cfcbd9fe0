import { h, type Panel, setShown } from "../dom.ts";
import { KEY_HELP } from "../input/keys.ts";
import type { Display } from "../model/display.ts";

export function keyList({ state }: Display): Panel {
  const rows = KEY_HELP.flatMap(([keys, action]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, action)]);
  const root = h("dl", { class: "drawer key-list" }, ...rows);
  return { root, update: () => setShown(root, state.drawer === "keys") };
}
