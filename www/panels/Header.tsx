import { usePage, useSelect } from "../board/page";
import { GAMES } from "../store/document";
import { EXAMPLES } from "../store/examples";
import { GAME_TABLE } from "../store/games";
import { canRedo, canUndo, redo, undo } from "../store/history";
import { openExample } from "../store/intake";
import { openDialog, switchGame } from "../store/navigation";
import { Segments } from "./controls/Choice";
import { IconButton } from "./controls/Icon";
import { Group, Item, Menu } from "./controls/Menu";
import { Button } from "./controls/Section";
import { ExportItems } from "./export/ExportItems";
import { Modes } from "./Modes";
import { NewItems } from "./NewItems";
import { copyLink } from "./sharing";

const GAME_OPTIONS = GAMES.map((value) => ({ value, label: GAME_TABLE[value].name }));

function Examples() {
  const { send } = usePage();
  const game = useSelect((state) => state.view.game);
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
      <Item onClick={() => copyLink(store)}>Copy link</Item>
      <Item onClick={() => send(openDialog, "help")}>Rules and keys</Item>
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
  const game = useSelect((state) => state.view.game);
  const isWide = !media.isNarrow.value;
  return (
    <header>
      <h1>Landgrab</h1>
      <Segments label="Game" options={GAME_OPTIONS} value={game} onChange={(game) => send(switchGame, game)} />
      {isWide && (
        <>
          <Modes />
          <Menu label="Examples">
            <Examples />
          </Menu>
          <Menu label="New">
            <NewItems />
          </Menu>
        </>
      )}
      <div class="row end">
        <IconButton icon="undo" label="Undo" onClick={() => send(undo)} isDisabled={!useSelect(canUndo)} />
        <IconButton icon="redo" label="Redo" onClick={() => send(redo)} isDisabled={!useSelect(canRedo)} />
        {isWide ? (
          <>
            <Menu label="Export">
              <ExportItems />
            </Menu>
            <Button kind="primary" onClick={() => copyLink(store)}>
              Copy link
            </Button>
            <button
              type="button"
              class="square"
              aria-label="Rules and keys"
              title="Rules and keys"
              onClick={() => send(openDialog, "help")}
            >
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
