import { activePlayer, toolInHand } from "../../board/options";
import { choosePlayer, chooseTool } from "../../board/pointing";
import type { Tool } from "../../board/stages";
import { ToolsAndPlayers, usePlayerOptions, Views, WALL_AND_ERASE } from "../../board/tools";
import { isEmbedded } from "../../document/embedding";
import { Choice, type Option, Select } from "../../ui/Choice";
import { usePage, useSelect } from "../../ui/page";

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
  const embedded = useSelect(isEmbedded);
  return (
    <>
      {embedded || <Draw />}
      <Views />
    </>
  );
}
