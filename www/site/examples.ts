// While the board is empty, its side column offers index.html's examples, each with a picture of its own run.
import { attributesOf } from "../attributes/names.ts";
import { readPalette } from "../canvas/palette.ts";
import { h, setShown } from "../dom.ts";
import { internals } from "./board-internals.ts";
import { fromFragment, toFragment } from "./link.ts";
import { board, byId, followBoard } from "./page.ts";
import { illustrate } from "./picture.ts";

export function offerExamples(): void {
  const { model, view } = internals();
  const [examples, slot] = [byId("examples"), h("slot", { name: "examples" })];
  const links = [...examples.querySelectorAll("a")];
  view.root.querySelector(".side")?.append(slot);
  examples.hidden = false;

  const darkness = matchMedia("(prefers-color-scheme: dark)");
  let drawnFor = "";
  const update = async (): Promise<void> => {
    const { session, settings } = model.state;
    const isEmpty = !settings.start && !settings.readonly && !session.replay;
    if (slot.hidden === isEmpty) model.host.changed();
    if (!setShown(slot, isEmpty)) return;
    // How the reader likes things shown is no part of an example.
    const { theme, notation } = attributesOf(board);
    for (const link of links) link.setAttribute("href", toFragment({ ...fromFragment(link.hash), theme, notation }));
    const colours = `${settings.theme} ${darkness.matches}`;
    if (drawnFor === colours) return;
    drawnFor = colours;
    // The board takes up a new theme in its next frame.
    await internals().atRest();
    const palette = readPalette(view.root);
    for (const link of links)
      await illustrate(
        link.querySelector("img") as HTMLImageElement,
        link.hash,
        Number(link.dataset.pictured),
        palette,
      );
  };
  followBoard(update);
  darkness.addEventListener("change", update);
}
