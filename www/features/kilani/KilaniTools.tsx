import { activePlayer, toolInHand } from "../../board/options";
import { choosePlayer } from "../../board/pointing";
import type { Tool } from "../../board/stages";
import { ToolChoice, usePlayerOptions } from "../../board/tools";
import { isEmbedded } from "../../document/embedding";
import { viewOnShow } from "../../document/view";
import type { Stride } from "../../engine/bindings";
import { Choice, type Option, Select } from "../../ui/Choice";
import { usePage, useSelect } from "../../ui/page";
import { isByCell, isSearching, setStride } from "./time";

const TOOLS: Option<Tool>[] = [
  { value: "inspect", label: "Inspect" },
  { value: "piece", label: "Castle" },
];

const STRIDES: Option<Stride>[] = [
  { value: "round", label: "Round" },
  { value: "turn", label: "Turn" },
  { value: "step", label: "Step" },
];
const SEARCH_STRIDES: Option<Stride | "cell">[] = [...STRIDES, { value: "cell", label: "Cell" }];

/** On a phone the cards choose the player. */
export function KilaniTools() {
  const { send, media } = usePage();
  const drawsCastles = useSelect(toolInHand) === "piece";
  const player = useSelect(activePlayer);
  const players = usePlayerOptions((symbol) => `Player ${symbol}`);
  if (useSelect(isEmbedded)) return null;
  return (
    <>
      <ToolChoice label="Draw" options={TOOLS} />
      {drawsCastles && !media.isNarrow.value && (
        <Select
          label="Whose castle"
          options={players}
          value={player}
          onChange={(player) => send(choosePlayer, player)}
        />
      )}
    </>
  );
}

export function Strides() {
  const { send, media } = usePage();
  const Control = media.isNarrow.value ? Select : Choice;
  return (
    <Control<Stride | "cell">
      label="By"
      options={useSelect(isSearching) ? SEARCH_STRIDES : STRIDES}
      value={useSelect((state) => (isByCell(state) ? "cell" : viewOnShow(state).kilani.stride))}
      onChange={(stride) => send(setStride, stride)}
    />
  );
}
