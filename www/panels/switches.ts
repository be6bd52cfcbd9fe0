// One switch for each panel that can be added. The site has them beside its board, and any other page in Options.
import { h, icon, type Panel, setAttribute, setShown, setText } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { EXTRA_PANELS } from "../model/settings.ts";
import type { Taught } from "../teaching/index.ts";

interface Switch {
  outline: string;
  /** What the panel is called for this source of steps, or nothing if it would be empty. */
  label(teaching: Taught): string | false | undefined;
}

const SWITCHES: Record<(typeof EXTRA_PANELS)[number], Switch> = {
  structure: { outline: "M3 8h18v8H3zM9 8v8M15 8v8", label: ({ containers }) => containers[0]?.name.split(" ")[0] },
  code: { outline: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14", label: ({ code }) => code.length > 0 && "Code" },
  tree: {
    outline: "M10 3h4v4h-4zM3 17h4v4H3zM10 17h4v4h-4zM17 17h4v4h-4zM12 7v10M5 17v-5h14v5",
    // Any search that keeps squares waiting grows one. Given steps, which have no code, do not.
    label: ({ containers, code }) => containers.length > 0 && code.length > 0 && "Tree",
  },
  costs: { outline: "M4 20h16M7 16v-3M12 16V5M17 16V9", label: ({ can }) => can("forecast") && "Costs" },
  graph: { outline: "M12 3l5.5 17L3 9.5h18L6.5 20z", label: () => "Graph" },
};

/** A button that is on or off. With no label, it is hidden. */
export function switchButton(
  outline: string,
  label: () => string | false | undefined,
  isOn: () => boolean,
  toggle: () => void,
): Panel {
  const text = h("span");
  const root = h("button", { type: "button", click: () => toggle() }, icon(outline), text);
  return {
    root,
    update() {
      if (setShown(root, label())) setText(text, `${label()}`);
      setAttribute(root, "aria-pressed", isOn());
    },
  };
}

function panelSwitch({ state, togglePanel }: Display, name: keyof typeof SWITCHES): Panel {
  const { outline, label } = SWITCHES[name];
  const isOn = (): boolean => state.settings.panels.has(name);
  const word = () => state.session.runs.map(({ teaching }) => label(teaching)).find(Boolean);
  return switchButton(outline, word, isOn, () => togglePanel(name, !isOn()));
}

export const panelSwitches = (display: Display): Panel[] => EXTRA_PANELS.map((name) => panelSwitch(display, name));
