import { useEffect, useState } from "preact/hooks";
import { GAME_NAMES } from "../../document/doc";
import { EMBED_QUERY } from "../../document/embedding";
import { gameOnShow } from "../../document/view";
import { Refused } from "../../engine/errors";
import { copy } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { usePage, useSelect } from "../../ui/page";
import { Button, Problem } from "../../ui/Section";
import { addressOf, localCaveat } from "./copy-link";
import { caveatOf } from "./exporting";
import { placeFragmentOf } from "./place-links";

function frameCode(address: string, game: string): string {
  const source = address.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const look = 'width="800" height="450" style="border: 0; max-width: 100%"';
  return `<iframe title="${game} board" ${look} allowfullscreen src="${source}"></iframe>`;
}

export default function Embed() {
  const { store } = usePage();
  const name = GAME_NAMES[useSelect(gameOnShow)];
  const caveat = useSelect((state) => caveatOf(state, "text"));
  const isBoard = useSelect(placeFragmentOf) === undefined;
  const [hidesAnswer, setHidesAnswer] = useState(false);
  const [made, setMade] = useState<{ address?: string; problem?: string }>({});
  useEffect(() => {
    addressOf(store, EMBED_QUERY).then(
      (address) => setMade({ address }),
      (error) => setMade({ problem: error instanceof Refused ? error.message : "No link could be made." }),
    );
  }, [store]);
  const search = hidesAnswer ? `${EMBED_QUERY}&answer=hidden` : EMBED_QUERY;
  const code = made.address ? frameCode(Object.assign(new URL(made.address), { search }).href, name) : "";
  return (
    <Dialog title="Put this board in a web page">
      {made.problem ? (
        <Problem isAlert>{made.problem}</Problem>
      ) : (
        <div class="stack">
          {isBoard && (
            <label class="row check">
              <input type="checkbox" checked={hidesAnswer} onChange={() => setHidesAnswer(!hidesAnswer)} />
              Hide the answer, and put the game's question to the reader
            </label>
          )}
          <textarea class="code" aria-label="Code for the page" rows={7} readOnly value={code} />
          <p class="hint">
            {["It fits any frame from 560×315 up, and a phone.", caveat, localCaveat()].filter(Boolean).join(" ")}
          </p>
          <Button kind="primary" onClick={() => code && copy(store, code, "Code copied.")}>
            Copy the code
          </Button>
        </div>
      )}
    </Dialog>
  );
}
