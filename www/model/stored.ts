import { judge } from "./given.ts";
import { refuse } from "./refusal.ts";
import type { Replay } from "./replay.ts";
import type { Settings } from "./settings.ts";
import { givenWalk } from "./walks.ts";

/** What the settings themselves give to play in place of the search. An activity reads its own answer. */
export function storedReplay(settings: Settings): Replay | undefined {
  const { answer, walk, activity } = settings;
  if (!answer || activity) return walk && givenWalk(settings, walk);
  try {
    return judge(answer, settings);
  } catch (error) {
    return refuse("answer", answer, (error as Error).message.replace(/\.$/, ""));
  }
}
