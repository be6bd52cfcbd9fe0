// An activity in embed.html: the learner's work outlasts a reload, and there is a link to hand in.
import { ATTRIBUTES, attributesOf } from "../attributes/names.ts";
import { h, setShown } from "../dom.ts";
import { readAddress, toFragment } from "./link.ts";
import { board, ifAllowed } from "./page.ts";

/** The address as it was given. A host page that is reloaded gives it again, without the work. */
let given = "";

const storageKey = (): string => `knightwalk work ${given}`;

const link = h("input", { type: "text", readonly: true, id: "hand-in", focus: () => link.select() });
const copyButton = h("button", { type: "button", "aria-live": "polite", click: copyLink }, "Copy");
const bar = h("div", { class: "hand-in" }, h("label", { for: "hand-in" }, "Link to hand in"), link, copyButton);

async function copyLink(): Promise<void> {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    copyButton.textContent = "Copied";
  } catch {
    copyButton.textContent = "Press Ctrl+C";
  }
}

/** Shows the link to the work as it stands, and returns its fragment. There is none without an activity. */
function showLink(): string | undefined {
  if (!setShown(bar, board.activity)) return undefined;
  const fragment = toFragment({ ...attributesOf(board), step: undefined });
  link.value = location.href.replace(/#.*/, "") + fragment;
  copyButton.textContent = "Copy";
  return fragment;
}

function save(): void {
  const fragment = showLink();
  if (!fragment) return;
  const store = (): boolean => {
    sessionStorage.setItem(storageKey(), fragment);
    return true;
  };
  const isStored = parent !== window && ifAllowed(store);
  if (!isStored) ifAllowed(() => history.replaceState(null, "", fragment));
}

/** Sets the board from the address, now and whenever that changes, with any work that was done on it. */
export function keepWork(): void {
  const edits = new MutationObserver(save);
  const arrive = (): void => {
    given = location.hash;
    readAddress((parent !== window && ifAllowed(() => sessionStorage.getItem(storageKey()))) || given);
    edits.takeRecords();
    showLink();
  };
  board.after(bar);
  arrive();
  addEventListener("hashchange", arrive);
  edits.observe(board, { attributeFilter: ATTRIBUTES.filter((name) => name !== "step") });
}
