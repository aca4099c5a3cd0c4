import { choosePlayer } from "../board/shortcuts";
import { chooseTool, player, players, type Tool, tool, view } from "../board/state";
import { isAnswerHidden, isEmbedded } from "../document/embedding";
import { analyse, match, play } from "../document/match";
import { adjust, game } from "../document/store";
import type { Game, View } from "../engine/bindings";
import { Choice, type Option, Segments, Select } from "./controls/Choice";
import { Badge, symbolOf } from "./controls/players";
import { EmbedButtons } from "./EmbedButtons";
import { PlayButtons } from "./influence/PlayButtons";

const VIEWS: Record<Game, Option<View>[]> = {
  influence: [
    { value: "territory", label: "Regions" },
    { value: "values", label: "Move values" },
    { value: "distances", label: "Distances" },
  ],
  kilani: [
    { value: "territory", label: "Territory" },
    { value: "rounds", label: "Round claimed" },
    { value: "search", label: "Search" },
  ],
};

const MODES = [
  { value: analyse, label: "Analyse" },
  { value: play, label: "Play" },
];

const WALL_AND_ERASE: Option<Tool>[] = [
  { value: "wall", label: "Wall" },
  { value: "erase", label: "Erase" },
];

function playerOptions(label: (player: number) => string): Option<number>[] {
  const all = Array.from({ length: players.value }, (_, index) => index + 1);
  return all.map((value) => ({ value, label: label(value), face: <Badge player={value} /> }));
}

function InfluenceTools() {
  return (
    <Choice<number | Tool>
      label="Place"
      options={[...playerOptions((each) => `Place ${symbolOf(each)}`), ...WALL_AND_ERASE]}
      value={tool.value === "piece" ? player.value : tool.value}
      onChange={(choice) => (typeof choice === "number" ? choosePlayer(choice) : chooseTool(choice))}
    />
  );
}

function KilaniTools() {
  const options: Option<Tool>[] = [
    { value: "inspect", label: "Inspect" },
    { value: "piece", label: "Castle" },
    ...WALL_AND_ERASE,
  ];
  return (
    <>
      <Choice label="Draw" options={options} value={tool.value} onChange={chooseTool} />
      {tool.value === "piece" && (
        <Select
          label="Whose castle"
          options={playerOptions((each) => `Player ${each}`)}
          value={player.value}
          onChange={choosePlayer}
        />
      )}
    </>
  );
}

export function Toolbar() {
  const isInfluence = game.value === "influence";
  const views = VIEWS[game.value].filter(({ value }) => !(isAnswerHidden.value && value === "values"));
  return (
    <div class="toolbar">
      {isInfluence && !isEmbedded && (
        <Segments label="Mode" options={MODES} value={match.value ? play : analyse} onChange={(enter) => enter()} />
      )}
      {match.value ? (
        <PlayButtons />
      ) : (
        <>
          {isInfluence ? <InfluenceTools /> : isEmbedded || <KilaniTools />}
          <div class="row end">
            <Choice label="Show" options={views} value={view.value} onChange={(view) => adjust({ view })} />
          </div>
        </>
      )}
      {isEmbedded && <EmbedButtons />}
    </div>
  );
}
