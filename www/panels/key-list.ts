import { h, type Panel } from "../dom.ts";
import { KEY_HELP } from "../input/keys.ts";

export function keyList(): Panel {
  const rows = KEY_HELP.flatMap(([keys, action]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, action)]);
  return { root: h("dl", { class: "key-list", tabindex: 0 }, ...rows), update() {} };
}
