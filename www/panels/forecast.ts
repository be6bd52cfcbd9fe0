// What plain backtracking has ahead of it: how long, why, and how it ends.
import { followsSearch } from "../canvas/figures.ts";
import { h, type Panel, setButtons, setShown, setText } from "../dom.ts";
import type { Display } from "../model/display.ts";
import type { LiveForecast } from "../model/forecast/live-forecast.ts";
import { MOST_MAPPED_AREA } from "../model/forecast/start-costs.ts";
import { notationOf } from "../model/settings.ts";
import { type Action, liveForecastOf } from "../model/state.ts";
import { amount, capitalised, duration } from "../teaching/words.ts";

/** The longest wait, in seconds at full speed, that is offered without a second thought. */
const WORTH_WAITING = 30;
/** A run of no more steps than this is simply watched. */
const SHORT_RUN = 200;

interface ForecastText {
  headline: string;
  cost: string;
  why: string;
  /** Whether the end is out of reach, so that only the forecast can show it. */
  isFar: boolean;
}

function tell(display: Display, liveForecast: LiveForecast): ForecastText | undefined {
  const { player } = display.state.session;
  const left = liveForecast.ahead;
  if (!left) return undefined;
  // Nearly every placement is two steps: there, and back.
  const seconds = (speed: number): number => (2 * left.placed) / Math.min(speed, liveForecast.fullSpeed);
  const [atBest, asSet] = [seconds(Infinity), seconds(player.speed)];
  const isFar = atBest > WORTH_WAITING;
  const paced = asSet > atBest ? `${duration(asSet)} at this speed, ` : "";
  const headline = liveForecast.willNotFinish
    ? "This search will not finish."
    : isFar
      ? "This search is slow even at full speed."
      : asSet > WORTH_WAITING
        ? "This search has too many steps to watch."
        : "This search will finish soon.";
  const count = `${amount(left)} placement${left.placed === 1 ? "" : "s"}`;
  const cost = `${capitalised(count)} ${left.exact ? "to go" : "in all"}: ${paced}${duration(atBest)} at full speed.`;
  return { headline, cost, why: why(display, liveForecast), isFar };
}

function why({ state }: Display, liveForecast: LiveForecast): string {
  const { forecast } = liveForecast;
  if (forecast.status === "none") {
    return `${state.session.obstacle ? "" : forecast.reason} The search itself cannot see that there is no tour, so it tries every walk.`.trim();
  }
  if (!liveForecast.showsWrongMove) return "";
  const notation = notationOf(state.settings);
  const deadMove = liveForecast.firstDeadMove(notation);
  if (deadMove) return `${deadMove.reason} The search itself cannot see this, so it tries every walk from there.`;
  const first = liveForecast.run.snapshot.stats.backtracks ? undefined : liveForecast.firstWrongMove(notation);
  return first
    ? `It will go wrong. ${first.reason} The search itself cannot see this.`
    : "The moves so far can still become a tour.";
}

function actions(display: Display, liveForecast: LiveForecast, isFar: boolean): Action[] {
  const { settings, session } = display.state;
  const hasEnding = liveForecast.forecast.status === "found" && !settings.all;
  const canChange = !settings.readonly && session.runs.length === 1;
  const canMap =
    !settings.readonly && !settings.all && !settings.panels.has("costs") && session.area <= MOST_MAPPED_AREA;
  const ending: Action = liveForecast.ending
    ? ["Back to the search", () => display.showEnding(false), "ending"]
    : ["Show how it ends", () => display.showEnding(true), "ending"];
  const wrongMove: Action = liveForecast.showsWrongMove
    ? ["Hide the wrong move", () => display.showWrongMove(false), "wrong-move"]
    : ["Show the wrong move", () => display.showWrongMove(true), "wrong-move"];
  const compare = (): void => {
    display.showEnding(false);
    display.togglePanel("costs", true);
    if (followsSearch(settings)) display.seek(0);
  };
  const offers: (Action | false)[] = [
    isFar ? hasEnding && ending : ["Go to the end", () => display.seek(Infinity)],
    liveForecast.forecast.status === "found" && !liveForecast.willNotFinish && wrongMove,
    canMap && ["Compare the starts", compare],
    canChange && ["Use a faster algorithm", () => display.switchToFasterSolver()],
  ];
  return offers.filter((offer) => offer !== false);
}

export function forecast(display: Display): Panel {
  const [headline, cost, reason] = [h("strong"), h("span"), h("p")];
  const buttons = h("div", { class: "buttons row" });
  const words = h("details", {}, h("summary", {}, headline, " ", cost), reason);
  let wasCrowded: boolean | undefined;
  const root = h("div", { class: "notice forecast", part: "notice" }, words, buttons);
  return {
    root,
    update() {
      const { session, settings } = display.state;
      const liveForecast = settings.panels.has("sentence") ? liveForecastOf(display.state) : undefined;
      // A search that never turns back has nothing to warn of.
      const isStraight =
        liveForecast?.forecast.status === "found" && !liveForecast.forecast.firstWrong && !settings.all;
      const isShort = (session.player.end ?? Infinity) <= SHORT_RUN;
      const text = liveForecast?.run.running && !isStraight && !isShort ? tell(display, liveForecast) : undefined;
      if (!setShown(root, text) || !text || !liveForecast) return;
      const whose = session.runs.length > 1 ? `${liveForecast.run.teaching.title}: ` : "";
      setText(headline, whose + text.headline);
      setText(cost, text.cost);
      setText(reason, text.why);
      // Beside a large panel or a second board, the reasons wait to be opened, and leave it the room.
      const isCrowded =
        session.runs.length > 1 || (["structure", "code", "tree"] as const).some((name) => settings.panels.has(name));
      if (isCrowded !== wasCrowded) words.open = !isCrowded;
      wasCrowded = isCrowded;
      words.classList.toggle("bare", !text.why);
      setButtons(buttons, actions(display, liveForecast, text.isFar));
    },
  };
}
