import type { State } from "../store/state";
import { dialogOnDemand } from "../ui/Dialog";
import { openDialog } from "../ui/open-dialog";

const Help = dialogOnDemand(() => import("./Help"));

export function openHelp(state: State): State {
  return openDialog(state, Help);
}
