// What needs saying beside the sentence, each with the buttons that act on it.
import { h, type Panel, setButtons, setShown, setText } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { changeBetween } from "../model/settings.ts";
import { type Action, liveForecastOf } from "../model/state.ts";
import { figure, powerOfTen } from "../teaching/words.ts";
import { fallbackFor, inScreenNames } from "./refusal-wording.ts";

/** On a larger board the forecast only gives up. */
const MOST_FORECAST_AREA = 4096;

type Notice = [text: string, ...actions: Action[]];

function noticePanel(properties: Record<string, string>, current: () => Notice | undefined): Panel {
  const [text, buttons] = [h("p"), h("div", { class: "buttons row" })];
  const root = h("div", properties, text, buttons);
  return {
    root,
    update() {
      const [message = "", ...actions] = current() ?? [];
      setShown(root, message);
      setText(text, message);
      setButtons(buttons, actions);
    },
  };
}

export function refusal(display: Display): Panel {
  return noticePanel({ class: "notice error row", part: "error", role: "alert" }, () => {
    const { refusal } = display.state;
    if (!refusal) return undefined;
    const [{ wanted }, message, fallback] = [refusal, inScreenNames(refusal), fallbackFor(refusal)];
    if (!fallback || !wanted) return [message];
    const switchOver = (): void => {
      // The rest of what was refused goes along, so that what the user was trying to do is done.
      if (display.edit({ ...changeBetween(display.state.settings, wanted), [fallback.setting]: fallback.name }))
        display.playAfterEdit();
    };
    return [message, [fallback.offer, switchOver]];
  });
}

function obstacleNotice(display: Display): Notice | undefined {
  const { session, activity } = display.state;
  const { player } = session;
  if (!session.obstacle || activity) return undefined;
  const waiting = player.position === 0 && !player.busy && !session.algorithms[0].can("build");
  return waiting ? [session.obstacle.reason, ["Watch it fail", () => display.play()]] : [session.obstacle.reason];
}

function countNotice(display: Display): Notice | undefined {
  const { session, activity, showAllPaths } = display.state;
  const source = session.runs.find((run) => run.source.pathCount)?.source;
  if (!source?.pathCount || activity) return undefined;
  const { count, exponent, exact } = source.pathCount;
  // Under a comparison, "it" could be either path.
  if (exact && count === 1)
    return [session.runs.length > 1 ? "There is only one shortest path." : "It is the only shortest path."];
  const toggle = (): void => display.showAllPaths(!showAllPaths);
  const many = exact ? figure(count) : `about ${count.toFixed(2)} × ${powerOfTen(exponent)}`;
  return [`There are ${many} shortest paths.`, [showAllPaths ? "Show one" : "Show them all", toggle, "paths"]];
}

function slowNotice(display: Display): Notice | undefined {
  const { session, settings } = display.state;
  const { player } = session;
  const { stats } = session.runs[0].snapshot;
  const fastest = settings.all && session.algorithms[0].can("prune");
  const drags =
    stats.backtracks > Math.min(session.area / 2, 40) && (player.end ?? Infinity) > player.position + 20 * player.speed;
  const dragsAtMax = player.speed === Infinity && player.end === undefined && stats.backtracks > 0;
  if (
    !(drags || dragsAtMax) ||
    player.done ||
    fastest ||
    liveForecastOf(display.state)?.end ||
    settings.readonly ||
    display.state.activity ||
    session.runs.length > 1
  )
    return undefined;
  const canAsk =
    !settings.hide.has("forecast") && session.forecastable && !session.forecasts && session.area <= MOST_FORECAST_AREA;
  const forecast = liveForecastOf(display.state)?.forecast;
  const doubt = forecast?.status === "gave-up" ? ` ${forecast.reason}` : "";
  const offers: Action[] = [
    ["Forecast it", () => display.requestForecast()],
    ["Use a faster algorithm", () => display.switchToFasterSolver()],
  ];
  return [`This search may go on for a very long time.${doubt}`, ...offers.slice(canAsk ? 0 : 1)];
}

export function advice(display: Display): Panel {
  const { state } = display;
  return noticePanel({ class: "notice row", part: "notice" }, () => {
    if (state.activity) return [state.activity.standing, ...state.activity.actions, ...newProblem(display)];
    return state.settings.panels.has("sentence")
      ? (obstacleNotice(display) ?? countNotice(display) ?? slowNotice(display))
      : undefined;
  });
}

export function sideEffect(display: Display): Panel {
  return noticePanel({ class: "notice row", part: "notice" }, () =>
    display.state.sideEffect ? [display.state.sideEffect, ["Undo that", () => display.revisit("undo")]] : undefined,
  );
}

function newProblem(display: Display): Action[] {
  return display.state.settings.readonly
    ? []
    : [["New squares", () => display.edit({ start: undefined, target: undefined })]];
}
