import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isNarrow } from "../board/media";
import { players } from "../board/state";
import { create, createShape, openExample } from "../document/creating";
import { EXAMPLES } from "../document/examples";
import { openEarlierWork } from "../document/session";
import { chooseFile, copyLink, openFile } from "../document/sharing";
import { type Label, otherRecords } from "../document/storage";
import { canRedo, canUndo, game, redo, switchGame, undo } from "../document/store";
import { shown } from "../document/studies";
import { GAME_NAMES, GAMES } from "../document/work";
import type { Shape } from "../engine/bindings";
import { Segments } from "./controls/Choice";
import { IconButton } from "./controls/Icon";
import { Group, Item, Menu } from "./controls/Menu";
import { Button } from "./controls/Section";
import { openHelp, openNewBoard, openNewGame } from "./dialogs/Dialog";
import { ExportItems } from "./export/ExportItems";

const SHAPES: Record<Shape, string> = { hexagon: "Hexagon", triangle: "Triangle", ring: "Ring", twoRooms: "Two rooms" };
const GAME_OPTIONS = GAMES.map((value) => ({ value, label: GAME_NAMES[value] }));

function Examples() {
  return EXAMPLES[game.value].map((example) => (
    <Item key={example.name} onClick={() => openExample(game.value, example)}>
      {example.name}
    </Item>
  ));
}

function NewItems() {
  const isInfluence = game.value === "influence";
  const like = { game: game.value, size: shown.value?.study.size, players: players.value || undefined };
  const recipe = isInfluence ? { ...like, dataSets: 1 } : like;
  return (
    <>
      <Item onClick={() => create({ ...recipe, kind: isInfluence ? "empty" : "open" })}>
        {isInfluence ? "Empty board" : "Open board"}
      </Item>
      <Item onClick={() => create({ ...recipe, kind: isInfluence ? "sparse" : "walls" })}>Random board</Item>
      <Item onClick={openNewBoard}>By kind, size and seed…</Item>
      <Item onClick={() => chooseFile(openFile)}>From a file…</Item>
      {isInfluence && <Item onClick={openNewGame}>Game…</Item>}
      {isInfluence && (
        <Group title="Shapes">
          {Object.entries(SHAPES).map(([shape, name]) => (
            <Item key={shape} onClick={() => createShape(shape as Shape)}>
              {name}
            </Item>
          ))}
        </Group>
      )}
      <EarlierWork />
    </>
  );
}

function EarlierWork() {
  const records = useSignal<Label[]>([]);
  useEffect(() => {
    const list = (labels: Label[]) => {
      records.value = labels;
    };
    otherRecords().then(list, () => list([]));
  }, []);
  if (records.value.length === 0) return null;
  return (
    <Group title="Earlier work">
      {records.value.map(({ id, title, savedAt }) => (
        <Item key={id} onClick={() => openEarlierWork(id)}>
          {title} <small>{new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</small>
        </Item>
      ))}
    </Group>
  );
}

function PhoneMenu() {
  return (
    <Menu label="Menu" isIcon>
      <Item onClick={() => copyLink()}>Copy link</Item>
      <Item onClick={openHelp}>Rules and keys</Item>
      <Group title="Examples">
        <Examples />
      </Group>
      <Group title="New">
        <NewItems />
      </Group>
      <Group title="Export">
        <ExportItems />
      </Group>
    </Menu>
  );
}

export function Header() {
  const isWide = !isNarrow.value;
  return (
    <header>
      <h1>Landgrab</h1>
      <Segments label="Game" options={GAME_OPTIONS} value={game.value} onChange={switchGame} />
      {isWide && (
        <>
          <Menu label="Examples">
            <Examples />
          </Menu>
          <Menu label="New">
            <NewItems />
          </Menu>
        </>
      )}
      <div class="row end">
        <IconButton icon="undo" label="Undo" onClick={undo} isSpent={!canUndo.value} />
        <IconButton icon="redo" label="Redo" onClick={redo} isSpent={!canRedo.value} />
        {isWide ? (
          <>
            <Menu label="Export">
              <ExportItems />
            </Menu>
            <Button kind="primary" onClick={copyLink}>
              Copy link
            </Button>
            <button type="button" class="square" aria-label="Rules and keys" title="Rules and keys" onClick={openHelp}>
              ?
            </button>
          </>
        ) : (
          <PhoneMenu />
        )}
      </div>
    </header>
  );
}
