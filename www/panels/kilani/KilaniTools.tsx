import { usePage, useSelect } from "../../board/page";
import type { Tool } from "../../store/games";
import { choosePlayer, chooseTool } from "../../store/pointing";
import { activePlayer, toolInHand } from "../../store/selectors";
import { Choice, type Option, Select } from "../controls/Choice";
import { ToolsAndPlayers, usePlayerOptions, Views, WALL_AND_ERASE } from "../controls/tools";

const INSPECT: Option<Tool> = { value: "inspect", label: "Inspect" };
const TOOLS: Option<Tool>[] = [INSPECT, { value: "piece", label: "Castle" }, ...WALL_AND_ERASE];

function Draw() {
  const { send, media } = usePage();
  const tool = useSelect(toolInHand);
  const player = useSelect(activePlayer);
  const players = usePlayerOptions((symbol) => `${media.isCompact.value ? "Castle" : "Player"} ${symbol}`);
  // There is no room for a list of players, so their castles join the list of tools.
  if (media.isCompact.value) return <ToolsAndPlayers label="Draw" options={[INSPECT, ...players]} />;
  return (
    <>
      <Choice label="Draw" options={TOOLS} value={tool} onChange={(tool) => send(chooseTool, tool)} />
      {tool === "piece" && (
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

export function KilaniTools() {
  const isEmbedded = useSelect((state) => state.embedding !== null);
  return (
    <>
      {isEmbedded || <Draw />}
      <Views />
    </>
  );
}
