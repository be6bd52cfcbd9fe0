// Asking for forecasts, and their share of each frame's work.
import { show } from "../interaction.ts";
import type { Model } from "../model.ts";
import { liveForecastOf, wantsForecast } from "../state.ts";
import { costedRun, MOST_MAPPED_AREA, StartCosts } from "./start-costs.ts";

/** Forecasts get this much of a frame. */
const SLICE_MS = 6;

/** Does a frame's share of the forecasts on show, and returns whether they have changed. */
export function workOnForecasts({ state }: Model): boolean {
  const { session, settings } = state;
  const run = session.area <= MOST_MAPPED_AREA ? costedRun(settings, session) : undefined;
  const mapped = run && { ...settings, ...run.ordering };
  if (!mapped || !state.startCosts?.isFor(mapped)) state.startCosts = mapped && new StartCosts(mapped);
  const hasBegun = wantsForecast(state) && session.beginForecast();
  const live = liveForecastOf(state);
  const hasWorked = hasBegun || live?.work(SLICE_MS) || state.startCosts?.work(SLICE_MS);
  if (live?.problem.start) state.startCosts?.correct(live.problem.start, live.forecast);
  return hasWorked === true;
}

/** Asks for the forecast of a board that is too large to get one unasked. */
export function requestForecast({ state, host }: Model): void {
  state.session.forecasts = true;
  host.changed();
}

/** Puts the forecast's tour on the board in place of the search, or the search back. */
export function showEnding(model: Model, shown: boolean): void {
  const { liveForecast, player } = model.state.session;
  player.pause();
  if (shown) liveForecast?.showEnding();
  else liveForecast?.hideEnding();
  show(model, { remark: undefined });
}

export function showWrongMove({ state, host }: Model, shown: boolean): void {
  const { liveForecast } = state.session;
  if (liveForecast) liveForecast.wantsWrongMove = shown;
  host.changed();
}
