import type { Model } from "../model/model.ts";
import type { Activity } from "../model/state.ts";
import { Play } from "./play.ts";
import { Predict } from "./predict.ts";

export function startActivity(model: Model): Activity | undefined {
  const { activity, mode, target, readonly } = model.state.settings;
  // Where a click can set the target, the activity waits for it. Elsewhere, `predict` asks about the flood.
  if (mode === "path" && !target && !(readonly && activity === "predict")) return undefined;
  return activity && (activity === "predict" ? new Predict(model) : new Play(model));
}
