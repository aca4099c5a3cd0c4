// The New menu.

import { modesOfGame, stageSpecOf } from "../board/stages";
import { openFiles } from "../document/intake";
import { generateAlike, openEmptyBoard } from "../document/new-boards";
import { EarlierWork } from "../features/saving";
import { dialogOnDemand } from "../ui/Dialog";
import { chooseFile } from "../ui/files";
import { Item } from "../ui/Menu";
import { openDialog } from "../ui/open-dialog";
import { usePage, useSelect, useSteady } from "../ui/page";
import { randomSeed } from "../ui/seed";

const NewBoard = dialogOnDemand(() => import("../document/panels/NewBoard"));

export function NewItems() {
  const { send } = usePage();
  const stage = useSelect(stageSpecOf);
  const modes = useSteady(modesOfGame);
  return (
    <>
      <Item onClick={() => send(openEmptyBoard)}>Empty board</Item>
      <Item onClick={() => send(generateAlike, stage.randomKind, randomSeed())}>Random board</Item>
      <Item onClick={() => send(openDialog, NewBoard)}>By kind, size and seed…</Item>
      <Item onClick={() => chooseFile((file) => send(openFiles, [file], "analyse"))}>From a file…</Item>
      {modes.map((mode) => mode.NewItems && <mode.NewItems key={mode.mode} />)}
      {stage.NewItems && <stage.NewItems />}
      <EarlierWork />
    </>
  );
}
