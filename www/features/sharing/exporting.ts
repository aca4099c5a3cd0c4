// Files made from the page. How each picture or page is made is in `exporters/`.

import { isReady } from "../../document/doc";
import { sketchedEdits } from "../../document/editing";
import { pictureLacks } from "../../document/selectors";
import { positionOnShow } from "../../document/study";
import { gameOnShow } from "../../document/view";
import type { Theme } from "../../engine/bindings";
import { type Context, job } from "../../store/jobs";
import { type State, variable } from "../../store/state";
import { downloadText } from "../../ui/files";
import { notify } from "../../ui/notices";
import { inputAlone } from "./on-show";

/** Makes a file from the page as it stands. What it reports is shown as its progress. */
export type Exporter = (context: Context<string>) => Promise<void>;
export type ExportContext = Context<string> & { theme: Theme; latest(): State };
export type ExportForm = "text" | "picture";

const [exportOf, setExport] = variable<{ exporter: Exporter; form: ExportForm } | undefined>(undefined);

/** What must be said of a link or a file, if it is not of the text in the box. A picture also waits for the solver. */
export function caveatOf(state: State, form: ExportForm): string | undefined {
  const lacks = pictureLacks(state);
  const isPicture = form === "picture";
  if (isPicture && sketchedEdits(state).length > 0) return "It was drawn before your last change was solved.";
  if (lacks.edit) return "It lacks your last change to the board.";
  if (lacks.text || (isPicture && lacks.change))
    return "It is of the earlier board, not of the text now in Board input.";
  return isPicture && lacks.bestMoves ? "It lacks the best moves, which were still being found." : undefined;
}

export function beginExport(state: State, exporter: Exporter, form: ExportForm): State {
  return setExport(state, { exporter, form });
}

export function endExport(state: State): State {
  return setExport(state, undefined);
}

export const exportText: Exporter = async (context) => {
  const { state } = context;
  downloadText(gameOnShow(state), (await positionOnShow(context))?.text ?? inputAlone(state));
};

export const exportJob = job({
  task(state) {
    const wanted = exportOf(state);
    return isReady(state) && wanted && { wanted };
  },
  async run({ wanted: { exporter, form } }, context: Context<string>) {
    await exporter(context);
    return caveatOf(context.state, form);
  },
  done: (state, caveat) => (caveat ? notify(endExport(state), { text: `Exported. ${caveat}` }) : endExport(state)),
  failure: "Nothing was exported",
  cancel: endExport,
});
