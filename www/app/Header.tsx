import { GAME_NAMES, GAMES } from "../document/doc";
import { EXAMPLES } from "../document/examples";
import { canRedo, canUndo, redo, undo } from "../document/history";
import { openExample } from "../document/new-boards";
import { gameOnShow, switchGame } from "../document/view";
import { copyLink, ExportItems } from "../features/sharing";
import { Segments } from "../ui/Choice";
import { IconButton } from "../ui/Icon";
import { Group, Item, Menu } from "../ui/Menu";
import { usePage, useSelect } from "../ui/page";
import { Button } from "../ui/Section";
import { Modes } from "./Modes";
import { NewItems } from "./NewItems";
import { openHelp } from "./open-help";

const GAME_OPTIONS = GAMES.map((value) => ({ value, label: GAME_NAMES[value] }));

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
              onClick={() => send(openHelp)}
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
