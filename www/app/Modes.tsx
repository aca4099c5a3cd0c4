import { modesOfGame, switchMode } from "../board/stages";
import { boardViewOf } from "../document/view";
import { Segments, Select } from "../ui/Choice";
import { usePage, useSelect, useSteady } from "../ui/page";

/** In the header where it fits, and on a phone in the toolbar. */
export function Modes() {
  const { send, media } = usePage();
  // A list is as wide as its longest entry, and a phone has no room for the whole name.
  const modes = useSteady(modesOfGame).map(({ mode, label, shortLabel = label }) => ({
    value: mode,
    label: media.isNarrow.value ? shortLabel : label,
  }));
  const mode = useSelect((state) => boardViewOf(state).mode);
  const Control = media.isCompact.value ? Select : Segments;
  return <Control label="Mode" options={modes} value={mode} onChange={(mode) => send(switchMode, mode)} />;
}
