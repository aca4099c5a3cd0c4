import type { State } from "../../store/state";
import { dialogOnDemand } from "../../ui/Dialog";
import { Item } from "../../ui/Menu";
import { openDialog } from "../../ui/open-dialog";
import { usePage, useSelect } from "../../ui/page";
import { Button } from "../../ui/Section";
import { askForHint } from "./hint";
import { searchUnderWay, stopSearch } from "./search";
import { seatToMove } from "./state";

const NewGame = dialogOnDemand(() => import("./NewGame"));

export function NewGameItem() {
  const { send } = usePage();
  return <Item onClick={() => send(openDialog, NewGame)}>Game…</Item>;
}

const STOP = { label: "Stop", action: stopSearch };
const HINT = { label: "Hint", action: askForHint };

function offerOf(state: State): typeof STOP | undefined {
  const search = searchUnderWay(state);
  if (search) return search.purpose === "hint" || search.best ? STOP : undefined;
  return seatToMove(state) && HINT;
}

export function PlayButtons() {
  const { send } = usePage();
  const offer = useSelect(offerOf);
  return (
    <div class="row end">
      {offer && <Button onClick={() => send(offer.action)}>{offer.label}</Button>}
      <Button onClick={() => send(openDialog, NewGame)}>New game…</Button>
    </div>
  );
}
