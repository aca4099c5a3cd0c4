import { usePage } from "../../board/page";
import type { Preset } from "../../engine/bindings";
import { openShape } from "../../store/intake";
import { openDialog } from "../../store/navigation";
import type { Option } from "../controls/Choice";
import { Group, Item } from "../controls/Menu";

export const SHAPES: Option<Preset>[] = [
  { value: "hexagon", label: "Hexagon" },
  { value: "triangle", label: "Triangle" },
  { value: "ring", label: "Ring" },
  { value: "twoRooms", label: "Two rooms" },
];

export function InfluenceNewItems() {
  const { send } = usePage();
  return (
    <>
      <Item onClick={() => send(openDialog, "newGame")}>Game…</Item>
      <Group title="Shapes">
        {SHAPES.map(({ value, label }) => (
          <Item key={value} onClick={() => send(openShape, value)}>
            {label}
          </Item>
        ))}
      </Group>
    </>
  );
}
