import type { Replay } from "../playback/replay.ts";
import { authoredWalk } from "../playback/walks.ts";
import { refuse } from "../refusal.ts";
import type { Settings } from "../settings.ts";
import { checkedReplay } from "./submission.ts";

/** What the settings themselves give to play in place of the search. An activity reads its own answer. */
export function storedReplay(settings: Settings): Replay | undefined {
  const { answer, walk, activity } = settings;
  if (!answer || activity) return walk && authoredWalk(settings, walk);
  try {
    return checkedReplay(answer, settings);
  } catch (error) {
    return refuse("answer", answer, (error as Error).message.replace(/\.$/, ""));
  }
}
