// What both the keys and the buttons do.
import { pieceSquare } from "../canvas/overlays.ts";
import type { Stage } from "../canvas/stage.ts";
import { show } from "../model/interaction.ts";
import type { Model } from "../model/model.ts";
import { play } from "../model/playback/playing.ts";
import { canRun } from "../model/state.ts";

export type Commands = Record<
  "toggle" | "forward" | "back" | "layer" | "restart" | "finish" | "zoomIn" | "zoomOut" | "fit" | "fullScreen" | "keys",
  () => void
>;

export function commandsFor(model: Model, stage: Stage, toggleFullScreen: () => void): Commands {
  const { state } = model;
  const timed = (act: () => void) => (): void => {
    if (!canRun(state)) return;
    show(model, { remark: undefined });
    if (!state.activity?.locksPlayer) act();
  };
  const zoom = (factor: number) => (): void => {
    // It closes in on the piece. Once zoomed, it keeps to wherever the user has gone since.
    const { start, target } = state.settings;
    const piece = stage.camera.zoom === 1 ? (pieceSquare(stage.run, start) ?? start ?? target) : undefined;
    stage.camera.zoomOn(stage.view, factor, state.cursor ?? piece);
    model.host.changed();
  };
  return {
    toggle: timed(() => (model.player.busy ? model.player.pause() : play(model))),
    forward: timed(() => model.player.stepBy(1)),
    back: timed(() => model.player.stepBy(-1)),
    layer: timed(() => model.player.nextLayer()),
    restart: timed(() => model.player.seek(0)),
    finish: timed(() => model.player.seek(Infinity)),
    zoomIn: zoom(2),
    zoomOut: zoom(0.5),
    fit: zoom(0),
    fullScreen: () => {
      // Were its button to keep the focus, Space would leave full screen.
      stage.root.closest<HTMLElement>(".app")?.focus({ preventScroll: true });
      toggleFullScreen();
    },
    keys: () => show(model, { drawer: state.drawer === "keys" ? undefined : "keys" }),
  };
}
