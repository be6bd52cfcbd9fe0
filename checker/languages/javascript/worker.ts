// The entry of JavaScript's worker. Each run of the lab has a new one.
import { serve } from "../../lab/sandbox/serve.ts";
import { noteRejection, perform } from "./runner.ts";

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  noteRejection(event.reason);
});
serve(async () => ({ perform }));
