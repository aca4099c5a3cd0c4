import { colourOf } from "../board/players";
import { chooseGame, modesOfGame, switchMode } from "../board/stages";
import { GAME_NAMES, GAMES } from "../document/doc";
import { EXAMPLES } from "../document/examples";
import { canRedo, canUndo, redo, undo } from "../document/history";
import { openExample } from "../document/new-boards";
import { PasteButton } from "../document/panels/PasteButton";
import { boardViewOf, gameOnShow } from "../document/view";
import { copyLink, ExportItems } from "../features/sharing";
import { Segments } from "../ui/Choice";
import { IconButton } from "../ui/Icon";
import { Group, Item, Menu } from "../ui/Menu";
import { usePage, useSelect, useSteady } from "../ui/page";
import { Button } from "../ui/Section";
import { NewItems } from "./NewItems";
import { openHelp } from "./open-help";

const GAME_OPTIONS = GAMES.map((value) => ({ value, label: GAME_NAMES[value] }));

function Logo() {
  return (
    <svg viewBox="0 0 24 22" aria-hidden="true">
      {["6 0", "18 0", "12 10"].map((corner, index) => (
        <path key={corner} d={`m${corner} 5 3v6l-5 3-5-3v-6z`} style={{ fill: colourOf(index + 1) }} />
      ))}
    </svg>
  );
}

function Modes() {
  const { send } = usePage();
  const modes = useSteady(modesOfGame).map(({ mode, label, shortLabel }) => ({ value: mode, label, shortLabel }));
  const mode = useSelect((state) => boardViewOf(state).mode);
  return <Segments look="tabs" label="Mode" options={modes} value={mode} onChange={(mode) => send(switchMode, mode)} />;
}

function Examples() {
  const { send } = usePage();
  const game = useSelect(gameOnShow);
  return EXAMPLES[game].map((example) => (
    <Item key={example.name} onClick={() => send(openExample, game, example)}>
      {example.name}
    </Item>
  ));
}

function PhoneMenu() {
  const { send, store } = usePage();
  return (
    <Menu label="Menu" isIcon>
      {useSelect(canRedo) && <Item onClick={() => send(redo)}>Redo</Item>}
      <Item onClick={() => copyLink(store)}>Copy link</Item>
      <Item onClick={() => send(openHelp)}>Rules and keys</Item>
      <Group title="Examples">
        <Examples />
      </Group>
      <Group title="Export">
        <ExportItems />
      </Group>
      <Group title="New">
        <NewItems />
      </Group>
    </Menu>
  );
}

export function Header() {
  const { send, store, media } = usePage();
  const game = useSelect(gameOnShow);
  const undoButton = (
    <IconButton icon="undo" label="Undo" onClick={() => send(undo)} isDisabled={!useSelect(canUndo)} />
  );
  const mayRedo = useSelect(canRedo);
  return (
    <header>
      <h1>
        <Logo /> Landgrab
      </h1>
      <Segments label="Game" options={GAME_OPTIONS} value={game} onChange={(game) => send(chooseGame, game)} />
      <Modes />
      {media.isNarrow.value ? (
        <div class="row end">
          <PasteButton />
          {undoButton}
          <PhoneMenu />
        </div>
      ) : (
        <div class="row end">
          <Menu label="Examples">
            <Examples />
          </Menu>
          <Menu label="New">
            <NewItems />
          </Menu>
          {undoButton}
          <IconButton icon="redo" label="Redo" onClick={() => send(redo)} isDisabled={!mayRedo} />
          <Menu label="Export">
            <ExportItems />
          </Menu>
          <Button onClick={() => copyLink(store)}>Copy link</Button>
          <IconButton icon="help" label="Rules and keys" onClick={() => send(openHelp)} />
        </div>
      )}
    </header>
  );
}
