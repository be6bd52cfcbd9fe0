// index.html: the element, with its address, a toolbar, examples and three dialogs.
import "../script.ts";
import { keepAddress } from "./address.ts";
import { setUpDialogs } from "./dialogs.ts";
import { offerExamples } from "./examples.ts";
import { setUpExport } from "./export.ts";
import { forwardKeys } from "./forward-keys.ts";
import { setUpBringing } from "./import-dialog.ts";
import { board } from "./page.ts";
import { setUpSharing } from "./share.ts";
import { setUpToolbar } from "./toolbar.ts";

keepAddress();
setUpBringing();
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
