// The player's buttons, its timeline and its speed, and the tools beside them.

import type { Camera } from "../canvas/camera.ts";
import { h, iconButton, type Panel, setAttribute, setShown, setText } from "../dom.ts";
import type { Commands } from "../input/commands.ts";
import type { Display } from "../model/display.ts";
import { canRun, liveForecastOf } from "../model/state.ts";
import { figure, rounded } from "../teaching/words.ts";

const PLAY = "M8 5l11 7-11 7z";
const PAUSE = "M7 5h3v14H7zM14 5h3v14h-3z";
const LENS = "M15 15l5 5M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M8 10.5h5";
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 150, 400, 1e3, 4e3, 2e4, 1e5, 4e5, 2e6, 1e7, Infinity];

const brief = new Intl.NumberFormat("en-US", { notation: "compact" });

export function controls(display: Display, camera: Camera, commands: Commands): Panel {
  const { state } = display;
  const play = iconButton("Play", PLAY, commands.toggle);
  play.classList.add("primary");
  const backward = [
    iconButton("Restart", "M6 6v12M18 6l-8 6 8 6z", commands.restart),
    iconButton("Step back", "M15 6l-6 6 6 6", commands.back),
  ];
  const layer = iconButton("Next layer", "M7 6l6 6-6 6M13 6l6 6-6 6", commands.layer);
  const forward = [
    iconButton("Step forward", "M9 6l6 6-6 6", commands.forward),
    layer,
    iconButton("Finish", "M18 6v12M6 6l8 6-8 6z", commands.finish),
  ];

  const timeline = h("input", {
    type: "range",
    min: 0,
    part: "timeline",
    "aria-label": "Timeline",
    input: () => display.seek(timeline.valueAsNumber),
  });
  const position = h("span", { class: "readout" });
  const speed = h("input", {
    type: "range",
    min: 0,
    max: SPEEDS.length - 1,
    "aria-label": "Speed",
    input: () => display.edit({ speed: SPEEDS[speed.valueAsNumber] }),
  });
  const pace = h("span", { class: "readout" });

  const walls = iconButton("Paint blocked squares", "M4 5h16v14H4zM4 12h16M10 5v7M14 12v7", () =>
    display.show({ painting: !state.painting }),
  );
  const zoom = [
    iconButton("Zoom out", LENS, commands.zoomOut),
    iconButton("Zoom in", `${LENS}M10.5 8v5`, commands.zoomIn),
  ];
  const options = iconButton("Options", "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M11 15v4", () =>
    display.show({ drawer: state.drawer === "options" ? undefined : "options" }),
  );
  const undo = iconButton("Undo the last edit", "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3", () =>
    display.revisit("undo"),
  );
  const redo = iconButton("Redo the edit", "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3", () => display.revisit("redo"));
  const keys = iconButton("Keys", "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8", commands.keys);
  const fullScreen = iconButton("Full screen", "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5", commands.fullScreen);
  keys.classList.add("keys");
  options.classList.add("worded");

  const timed = [
    h("div", { class: "transport" }, ...backward, play, ...forward),
    h("div", { class: "timeline" }, timeline, position),
    h("div", { class: "speed" }, speed, pace),
  ];
  const root = h(
    "div",
    { class: "player", part: "player", role: "group", "aria-label": "Player" },
    h("div", {}, ...timed, h("div", { class: "tools" }, undo, redo, ...zoom, walls, options, keys, fullScreen)),
  );

  const setRange = (input: HTMLInputElement, value: number, text: string): void => {
    input.value = `${value}`;
    setAttribute(input, "aria-valuetext", text);
  };

  return {
    root,
    update() {
      const { session, settings } = state;
      const { player } = session;
      if (!setShown(root, settings.panels.has("player"))) return;
      for (const group of timed) setShown(group, settings.activity !== "play" || state.activity?.locksPlayer === false);
      for (const name of ["aria-label", "title"]) setAttribute(play, name, player.busy ? "Pause" : "Play");
      setAttribute(play.querySelector("path") as Element, "d", player.busy ? PAUSE : PLAY);
      setAttribute(play, "aria-disabled", !canRun(state));
      for (const button of backward) setAttribute(button, "aria-disabled", player.position === 0);
      for (const button of forward) setAttribute(button, "aria-disabled", !canRun(state) || player.done);
      setShown(
        layer,
        session.algorithms.some((algorithm) => algorithm.can("layers")),
      );

      const end = player.end === undefined ? liveForecastOf(state)?.end : { position: player.end, exact: true };
      // With no end in sight, the timeline keeps at least half its length ahead of the run.
      setAttribute(timeline, "max", end?.position ?? (session.ready ? 2 * Math.max(player.furthest, session.area) : 0));
      setAttribute(timeline, "disabled", !canRun(state));
      const length = !end ? "" : ` / ${end.exact ? figure(end.position) : `≈${rounded(end.position)}`}`;
      const where = figure(player.position) + length;
      setRange(timeline, player.position, `Step ${where.replace("/", "of").replace("≈", "about ")}`);
      setText(position, where);
      const fastest = player.speed === Infinity;
      setRange(
        speed,
        SPEEDS.findIndex((notch) => notch >= player.speed),
        fastest ? "As fast as possible" : `${figure(player.speed)} steps a second`,
      );
      setText(pace, fastest ? "max" : `${brief.format(player.speed)}/s`);

      for (const button of zoom) setShown(button, camera.zoom > 1 || Math.max(settings.width, settings.height) > 12);
      for (const button of [walls, options]) setShown(button, !settings.readonly);
      for (const button of [undo, redo]) setShown(button, !settings.readonly);
      setAttribute(undo, "aria-disabled", !state.history.has("undo"));
      setAttribute(redo, "aria-disabled", !state.history.has("redo"));
      setShown(fullScreen, document.fullscreenEnabled);
      setAttribute(walls, "aria-pressed", state.painting);
      setAttribute(options, "aria-expanded", state.drawer === "options");
      setAttribute(keys, "aria-expanded", state.drawer === "keys");
    },
  };
}
