// site.js: the board alone, and index.html's own code. Every page of the site loads this one file, so a visitor
// downloads the board once, and the checker only when it is first needed.
import "../script.ts";
import { fetchCheckerFrom } from "../engine/checker.ts";
import { keepAddress } from "./address.ts";
import { setUpDialogs } from "./dialogs.ts";
import { offerExamples } from "./examples.ts";
import { setUpExport } from "./export.ts";
import { forwardKeys } from "./forward-keys.ts";
import { setUpImportDialog } from "./import-dialog.ts";
import { board } from "./page.ts";
import { illustrateLessons } from "./picture.ts";
import { setUpSharing } from "./share.ts";
import { setUpToolbar } from "./toolbar.ts";

/** index.html: the element, with its address, a toolbar, examples and three dialogs. */
function setUpApp(): void {
  keepAddress();
  setUpImportDialog();
  setUpDialogs({ export: setUpExport(), share: setUpSharing() });
  board.ready.then(
    () => {
      setUpToolbar();
      forwardKeys();
      offerExamples();
    },
    // The board itself says why it cannot start.
    () => {},
  );
}

fetchCheckerFrom(new URL("knightwalk.js", (document.currentScript as HTMLScriptElement).src).href);
if (document.body.classList.contains("app")) setUpApp();
if (document.querySelector("img[data-board]")) illustrateLessons();
