import { useLayoutEffect, useRef } from "preact/hooks";
import noticesUrl from "../../build/notices.txt?url";
import { type RenderOptions, Scene } from "../engine/bindings";
import { PLAIN_OPTIONS } from "../engine/plain-options";
import { solverCalls } from "../engine/solver-calls";
import { Dialog } from "../ui/Dialog";
import { usePage } from "../ui/page";
import { Fold } from "../ui/Section";
import { InfluenceStatement, KilaniStatement } from "./Statements";

const KEYS = [
  ["Arrows", "On the board, move the cell cursor. With a timeline, ↑, ↓ or Enter calls it up and Esc puts it away"],
  ["Enter", "Use the tool on that cell, pick up or put down a piece, or go to the moment when it was taken"],
  ["Delete", "Erase that cell"],
  ["1 to 9", "Choose a player"],
  ["W, E, I", "Wall, erase, inspect"],
  ["← →, Page Up, Page Down", "Back and forward through time, moves or data sets"],
  ["Home, End", "First and last"],
  ["Space", "Play or pause the timeline"],
  ["+ − 0", "Zoom in, zoom out, fit"],
  ["Shift + arrows", "Pan"],
  ["Ctrl + Z, Ctrl + Y", "Undo and redo"],
  ["Ctrl + V", "Paste a board, anywhere"],
  ["Ctrl + Enter", "Test the solution, from its editor. With Shift, run it"],
  ["?", "This help"],
];

const PICTURE = { width: 270, height: 190 };

/** A small board, drawn by the same painter as the large one. */
function Picture({ text, label, moment = 0 }: { text: string; label: string; moment?: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { store, media } = usePage();
  const viewport = { ...PICTURE, pixelRatio: media.pixelRatio.value, camera: undefined };
  const options: RenderOptions = { ...PLAIN_OPTIONS, theme: media.theme.value, moment, stride: "turn" };
  useLayoutEffect(() => {
    store.guarded(() => {
      const { subject } = solverCalls.study({ text, dataSet: 0 }, () => {});
      const context = canvas.current?.getContext("2d");
      if (!context) return;
      const scene = new Scene(subject);
      scene.paint(context, viewport, options);
      scene.free();
    });
  });
  const pixels = { width: PICTURE.width * viewport.pixelRatio, height: PICTURE.height * viewport.pixelRatio };
  return (
    <div role="img" aria-label={label}>
      <canvas ref={canvas} {...pixels} style={{ width: `${PICTURE.width}px` }} />
    </div>
  );
}

export default function Help() {
  return (
    <Dialog title="Rules and keys">
      <div class="rules">
        <section>
          <h3>Influence</h3>
          <Picture
            text="1 2 5 ..... .!... ..... ...@. ....."
            label="Two pieces split a rhombus, with tied cells between them"
          />
          <p>
            Players take turns placing a piece, a Manipulator. Each cell belongs to the player with the nearest piece;
            if two players are equally near, it is tied and counts for nobody. The answer is the most cells that each
            player can have after one more move.
          </p>
        </section>
        <section>
          <h3>Kilani</h3>
          <Picture
            text="5 7 2 1 2 1...... ...#... ...#... ....... ......2"
            moment={3}
            label="Two players spread from opposite corners"
          />
          <p>
            In each round the players take turns, from player 1 on. In a turn a player takes every empty cell within as
            many steps as their speed, never crossing a wall or another player. The answer is each player's cells when
            nobody can take more.
          </p>
        </section>
      </div>
      <div class="statements">
        <Fold title="Influence in full: input, output and limits">
          <InfluenceStatement />
        </Fold>
        <Fold title="Kilani in full: input, output and limits">
          <KilaniStatement />
        </Fold>
      </div>
      <h3>Keys</h3>
      <dl class="keys">
        {KEYS.map(([keys, effect]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">By touch: one tap previews, a second tap places, and two fingers pan and zoom.</p>
      <p class="hint">
        Landgrab is free, under the MIT licence, and carries {/* A browser opens no `data:` address in a tab. */}
        <a href={noticesUrl} target="_blank" rel="noreferrer" download={IS_ONE_FILE ? "notices.txt" : undefined}>
          other people's work
        </a>
        .
      </p>
    </Dialog>
  );
}
