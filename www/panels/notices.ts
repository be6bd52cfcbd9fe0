// What needs saying beside the sentence, each with the buttons that act on it.
import { h, type Panel, setButtons, setShown, setText } from "../dom.ts";
import { switchToFasterSolver } from "../model/forecast/faster-solver.ts";
import type { Model } from "../model/model.ts";
import { changeBetween } from "../model/settings.ts";
import { type Action, liveForecastOf } from "../model/state.ts";
import { figure, powerOfTen } from "../teaching/words.ts";
import { fallbackFor, inScreenNames } from "./refusal-wording.ts";

/** On a larger board the forecast only gives up. */
const MOST_FORECAST_AREA = 4096;

type Notice = [text: string, ...actions: Action[]];

function noticePanel(properties: Record<string, string>, current: () => Notice | undefined): Panel {
  const [text, buttons] = [h("p"), h("div", { class: "buttons" })];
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

export function refusal(model: Model): Panel {
  const panel = noticePanel({ class: "notice error", part: "error", role: "alert" }, () => {
    const { refusal } = model.state;
    if (!refusal) return undefined;
    const [{ wanted }, message, fallback] = [refusal, inScreenNames(refusal), fallbackFor(refusal)];
    if (!fallback || !wanted) return [message];
    const switchOver = (): void => {
      // The rest of what was refused goes along, so that what the user was trying to do is done.
      if (model.edit({ ...changeBetween(model.state.settings, wanted), [fallback.setting]: fallback.name }))
        model.playAfterEdit();
    };
    return [message, [fallback.offer, switchOver]];
  });
  return {
    root: panel.root,
    update() {
      panel.update();
      // A box outside the element can show the message, but not the button that goes with some.
      if (model.state.refusal === model.state.shownElsewhere && !panel.root.querySelector("button"))
        panel.root.hidden = true;
    },
  };
}

function obstacleNotice(model: Model): Notice | undefined {
  const [{ session, activity }, { player }] = [model.state, model];
  if (!session.obstacle || activity) return undefined;
  const waiting = player.position === 0 && !player.busy && !session.algorithms[0].can("build");
  return waiting ? [session.obstacle.reason, ["Watch it fail", () => model.play()]] : [session.obstacle.reason];
}

function countNotice(model: Model): Notice | undefined {
  const { session, activity, showAllPaths } = model.state;
  const source = session.runs.find((run) => run.source.pathCount)?.source;
  if (!source?.pathCount || activity) return undefined;
  const { count, exponent, exact } = source.pathCount;
  // Under a comparison, "it" could be either path.
  if (exact && count === 1)
    return [session.runs.length > 1 ? "There is only one shortest path." : "It is the only shortest path."];
  const toggle = (): void => model.showAllPaths(!showAllPaths);
  const many = exact ? figure(count) : `about ${count.toFixed(2)} × ${powerOfTen(exponent)}`;
  return [`There are ${many} shortest paths.`, [showAllPaths ? "Show one" : "Show them all", toggle, "paths"]];
}

function slowNotice(model: Model): Notice | undefined {
  const [{ session, settings }, { player }] = [model.state, model];
  const { stats } = session.runs[0].snapshot;
  const fastest = settings.all && session.algorithms[0].can("prune");
  const drags =
    stats.backtracks > Math.min(session.area / 2, 40) && (player.end ?? Infinity) > player.position + 20 * player.speed;
  const dragsAtMax = player.speed === Infinity && player.end === undefined && stats.backtracks > 0;
  if (
    !(drags || dragsAtMax) ||
    player.done ||
    fastest ||
    session.solver ||
    liveForecastOf(model.state)?.end ||
    settings.readonly ||
    model.state.activity ||
    session.runs.length > 1
  )
    return undefined;
  const canAsk =
    !settings.hide.has("forecast") && session.forecastable && !session.forecasts && session.area <= MOST_FORECAST_AREA;
  const forecast = liveForecastOf(model.state)?.forecast;
  const doubt = forecast?.status === "gave-up" ? ` ${forecast.reason}` : "";
  const offers: Action[] = [
    ["Forecast it", () => model.requestForecast()],
    ["Use a faster algorithm", () => switchToFasterSolver(model)],
  ];
  return [`This search may go on for a very long time.${doubt}`, ...offers.slice(canAsk ? 0 : 1)];
}

export function advice(model: Model): Panel {
  const { state } = model;
  const panel = noticePanel({ class: "notice", part: "notice" }, () => {
    if (state.activity) return [state.activity.standing, ...state.activity.actions, ...newProblem(model)];
    return state.settings.panels.has("sentence")
      ? (obstacleNotice(model) ?? countNotice(model) ?? slowNotice(model))
      : undefined;
  });
  const firstSentence = (): string | undefined => panel.root.querySelector("p")?.textContent?.split(/(?<=\.) /)[0];
  const headline = (): string | undefined =>
    state.session.obstacle && !state.activity ? "Why there is no tour" : firstSentence();
  return { ...panel, headline };
}

export function sideEffect(model: Model): Panel {
  return noticePanel({ class: "notice", part: "notice" }, () =>
    model.state.sideEffect ? [model.state.sideEffect, ["Undo that", () => model.undo()]] : undefined,
  );
}

function newProblem(model: Model): Action[] {
  return model.state.settings.readonly
    ? []
    : [["New squares", () => model.edit({ start: undefined, target: undefined })]];
}
