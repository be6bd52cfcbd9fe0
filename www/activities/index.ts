import type { Model } from "../model/model.ts";
import type { Activity } from "../model/state.ts";
import { Play } from "./play.ts";
import { Predict } from "./predict.ts";

export function startActivity(model: Model): Activity | undefined {
  const { activity, mode, target } = model.state.settings;
  if (mode === "path" && !target) return undefined;
  return activity && (activity === "predict" ? new Predict(model) : new Play(model));
}
