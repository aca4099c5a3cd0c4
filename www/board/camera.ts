// Moving the camera. The geometry is in Rust; this passes on what the user did.

import { historyOf } from "../document/history";
import { solvedOnShow } from "../document/selectors";
import { setViewOnShow, stageOnShow, viewOnShow } from "../document/view";
import type { Camera, Cell, Point, Scene, Viewport } from "../engine/bindings";
import { type Context, job } from "../store/jobs";
import { type Action, expiry, field, type State, variable } from "../store/state";
import { gridOf, setCursor } from "./cursor";

const GLIDE_MILLIS = 140;

/** The canvas's size in the painter's pixels. Where the page's type is enlarged, so is each of those. */
export const [canvasOf, resizeCanvas] = field({ width: 0, height: 0, magnification: 1 });

/** A zoom that is gliding, and the factor that it makes in all. */
const [glideOf, setGlide] = variable<{ factor: number } | undefined>(undefined);

const endGlide: Action = (state) => setGlide(state, undefined);

export const glideExpiry = expiry(gridOf, endGlide);

export function cameraOf(state: State): Camera | null {
  return viewOnShow(state)[stageOnShow(state)].camera;
}

export function viewportOf(state: State, devicePixelRatio = 1): Viewport {
  const { width, height, magnification } = canvasOf(state);
  return { width, height, pixelRatio: devicePixelRatio * magnification, camera: cameraOf(state) ?? undefined };
}

/** Another cell is under a resting pointer afterwards, so the hover ends. */
function aim(state: State, choose: (scene: Scene, viewport: Viewport) => Camera | undefined): State {
  const scene = solvedOnShow(state)?.scene;
  const camera = scene ? (choose(scene, viewportOf(state)) ?? null) : cameraOf(state);
  if (camera === cameraOf(state)) return state;
  return setViewOnShow(setCursor(state, { hovered: undefined }), stageOnShow(state), { camera });
}

function middle(state: State): Point {
  const { width, height } = canvasOf(state);
  return { x: width / 2, y: height / 2 };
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
  return glides ? setGlide(state, { factor }) : zoomAtMiddle(state, factor);
}

export const glideJob = job({
  task(state) {
    const glide = glideOf(state);
    return glide && { glide };
  },
  async run({ glide }, { clock, signal, report }: Context<number>) {
    const begun = clock.now();
    for (let done = 0; done < 1; await clock.frame(signal)) {
      const fraction = Math.min(1, (clock.now() - begun + 16) / GLIDE_MILLIS);
      report(glide.factor ** (fraction - done));
      done = fraction;
    }
  },
  onProgress: zoomAtMiddle,
  done: endGlide,
});

export function fit(state: State): State {
  return aim(endGlide(state), () => undefined);
}

/** Moves as little as it takes to bring a cell into sight. */
export function follow(state: State, cell: Cell): State {
  return aim(state, (scene, viewport) => scene.following(viewport, cell));
}

/** Brings the cell that Undo or Redo has changed into sight. */
export function followUndo(state: State, before: State): State {
  const { crossed } = historyOf(state);
  return crossed?.cell && crossed !== historyOf(before).crossed ? follow(state, crossed.cell) : state;
}

export function goToCell(state: State, cell: Cell): State {
  const next = aim(state, (scene, viewport) => scene.closeUp(viewport, cell));
  return setCursor(next, { selected: cell, hovered: undefined });
}

export function cellAt(state: State, spot: Point): Cell | undefined {
  return solvedOnShow(state)?.scene.cellAt(viewportOf(state), spot);
}

export function middleCell(state: State): Cell {
  return (cameraOf(state) && cellAt(state, middle(state))) || { row: 0, column: 0 };
}
