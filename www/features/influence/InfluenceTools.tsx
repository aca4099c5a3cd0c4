import { ToolsAndPlayers, usePlayerOptions, Views } from "../../board/tools";

export function InfluenceTools() {
  return (
    <>
      <ToolsAndPlayers label="Place" options={usePlayerOptions((symbol) => `Place ${symbol}`)} />
      <Views />
    </>
  );
}
