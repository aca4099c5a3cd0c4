// The parts that both games' toolbars are made of.

import { studyOnShow } from "../document/selectors";
import { Choice, type Option } from "../ui/Choice";
import { usePage, useSelect, useSteady } from "../ui/page";
import { activePlayer, toolInHand, viewName, viewsOnOffer } from "./options";
import { Badge } from "./players";
import { choosePlayer, chooseTool } from "./pointing";
import { chooseView, type Tool } from "./stages";

const WALL_AND_ERASE: Option<Tool>[] = [
  { value: "wall", label: "Wall" },
  { value: "erase", label: "Erase" },
];

export function usePlayerOptions(label: (symbol: string) => string): Option<number>[] {
  const symbols = useSteady((state) => studyOnShow(state)?.symbols) ?? [];
  return symbols.map((symbol, index) => ({
    value: index + 1,
    label: label(symbol),
    face: <Badge player={index + 1} />,
  }));
}

/** One choice among `options`, then Wall and Erase. A number stands for that player's piece. */
export function ToolChoice({ label, options }: { label: string; options: Option<number | Tool>[] }) {
  const { send } = usePage();
  const tool = useSelect(toolInHand);
  const player = useSelect(activePlayer);
  return (
    <Choice
      label={label}
      options={[...options, ...WALL_AND_ERASE]}
      value={options.some(({ value }) => value === player) && tool === "piece" ? player : tool}
      onChange={(choice) => (typeof choice === "number" ? send(choosePlayer, choice) : send(chooseTool, choice))}
    />
  );
}

export function Views() {
  const { send } = usePage();
  const views = useSteady(viewsOnOffer);
  const view = useSelect(viewName);
  if (views.length === 0) return null;
  return <Choice label="Show" options={views} value={view} onChange={(name) => send(chooseView, name)} />;
}
