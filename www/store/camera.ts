// Moving the camera. The sums are Rust's; this passes on what the user did.

import type { Camera, Cell, Point, Scene, Viewport } from "../engine/bindings";
import { type Context, job } from "./jobs";
import { stageOnShow, studyOnShow } from "./selectors";
import type { State } from "./state";
import { setGameView, setMatchView, setPassing } from "./update";

const GLIDE_MILLIS = 140;

export function cameraOf(state: State): Camera | null {
  return state.view[stageOnShow(state)].camera;
}

export function viewportOf(state: State, devicePixelRatio = 1): Viewport {
  const { width, height, magnification } = state.canvas;
  return { width, height, pixelRatio: devicePixelRatio * magnification, camera: cameraOf(state) ?? undefined };
}

export function resizeCanvas(state: State, canvas: State["canvas"]): State {
  return { ...state, canvas };
}

/** Another cell is under a resting pointer afterwards, so the hover ends. */
function aim(state: State, choose: (scene: Scene, viewport: Viewport) => Camera | undefined): State {
  const scene = studyOnShow(state)?.scene;
  const camera = scene ? (choose(scene, viewportOf(state)) ?? null) : cameraOf(state);
  if (camera === cameraOf(state)) return state;
  const next = setPassing(state, { hovered: undefined });
  return stageOnShow(state) === "match" ? setMatchView(next, { camera }) : setGameView(next, { camera });
}

function middle({ canvas }: State): Point {
  return { x: canvas.width / 2, y: canvas.height / 2 };
}

export function moveCamera(state: State, from: Point, to: Point, zoom = 1): State {
  return aim(state, (scene, viewport) => scene.moved(viewport, from, to, zoom));
}

export function pan(state: State, x: number, y: number): State {
  return moveCamera(state, { x, y }, { x: 0, y: 0 });
}

function zoomAtMiddle(state: State, factor: number): State {
  return moveCamera(state, middle(state), middle(state), factor);
}

/** A short glide keeps the eye's place. */
export function zoomBy(state: State, factor: number, glides: boolean): State {
  return glides ? setPassing(state, { glide: { factor } }) : zoomAtMiddle(state, factor);
}

export const gliding = job({
  name: "glide",
  task: ({ passing: { glide } }) => glide && { glide },
  async run({ glide }, { clock, signal, report }: Context<number>) {
    const begun = clock.now();
    for (let done = 0; done < 1; await clock.frame(signal)) {
      const fraction = Math.min(1, (clock.now() - begun + 16) / GLIDE_MILLIS);
      report(glide.factor ** (fraction - done));
      done = fraction;
    }
  },
  onProgress: zoomAtMiddle,
  done: (state) => setPassing(state, { glide: undefined }),
});

export function fit(state: State): State {
  return aim(setPassing(state, { glide: undefined }), () => undefined);
}

/** Moves as little as it takes to bring a cell into sight. */
export function follow(state: State, cell: Cell): State {
  return aim(state, (scene, viewport) => scene.following(viewport, cell));
}

export function goToCell(state: State, cell: Cell): State {
  const next = aim(state, (scene, viewport) => scene.closeUp(viewport, cell));
  return setPassing(next, { selected: cell, hovered: undefined });
}

export function cellAt(state: State, spot: Point): Cell | undefined {
  return studyOnShow(state)?.scene.cellAt(viewportOf(state), spot);
}

export function middleCell(state: State): Cell {
  return (cameraOf(state) && cellAt(state, middle(state))) || { row: 0, column: 0 };
}
