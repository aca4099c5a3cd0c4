// Ready-made boards of other shapes.

import { replaceBoard } from "../../document/arrival";
import { ask, type RequestKind, requestJob } from "../../document/requests";
import type { Preset } from "../../engine/bindings";
import type { State } from "../../store/state";
import type { Option } from "../../ui/Choice";
import { Group, Item } from "../../ui/Menu";
import { usePage } from "../../ui/page";

export const PRESETS: Option<Preset>[] = [
  { value: "hexagon", label: "Hexagon" },
  { value: "triangle", label: "Triangle" },
  { value: "ring", label: "Ring" },
  { value: "twoRooms", label: "Two rooms" },
];

const PRESET_REQUEST: RequestKind<{ preset: Preset; players: number }> = {};

function openPreset(state: State, preset: Preset): State {
  return ask(state, PRESET_REQUEST, { preset, players: 2 });
}

export const presetJob = requestJob(PRESET_REQUEST, {
  run: ({ details }, { engine, signal }) => engine.run("presetBoard", details, signal),
  done: (state, text) => replaceBoard(state, "influence", text, { isOwn: false }),
  failure: "No board was made",
});

export function PresetItems() {
  const { send } = usePage();
  return (
    <Group title="Shapes">
      {PRESETS.map(({ value, label }) => (
        <Item key={value} onClick={() => send(openPreset, value)}>
          {label}
        </Item>
      ))}
    </Group>
  );
}
