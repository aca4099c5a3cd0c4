// For a text that holds several inputs: stepping through them, and which have failed or are damaged.

import { usePage, useSelect } from "../../ui/page";
import { Button } from "../../ui/Section";
import { capitalised, counted } from "../../ui/words";
import { GAME_NAMES, GAMES } from "../doc";
import { openTextIn } from "../intake";
import { showInput } from "../navigation";
import { pictureLacks, studyOnShow } from "../selectors";
import { boardViewOf, gameOnShow } from "../view";
import { Pager } from "./Pager";

export function Inputs() {
  const { send } = usePage();
  const surroundings = useSelect((state) => (pictureLacks(state).text ? undefined : studyOnShow(state)?.surroundings));
  const index = useSelect((state) => boardViewOf(state).input);
  const game = useSelect(gameOnShow);
  const other = GAMES.find((each) => each !== game);
  if (!surroundings || !other) return null;
  const { count, ofOtherGame, failed, damaged } = surroundings;
  if (count + ofOtherGame + damaged.length < 2) return null;
  const nextFailed = failed.find((each) => each > index) ?? failed.find((each) => each < index);
  return (
    <div class="row wraps">
      <Pager noun="input" index={index} count={count} onChange={(index) => send(showInput, index)} />
      {failed.includes(index) && <b class="failed">Failed</b>}
      {nextFailed !== undefined && (
        <Button kind="quiet" onClick={() => send(showInput, nextFailed)}>
          Input {nextFailed + 1} failed
        </Button>
      )}
      {ofOtherGame > 0 && (
        <Button kind="quiet" onClick={() => send(openTextIn, other)}>
          Show the text's {counted(ofOtherGame, `${GAME_NAMES[other]} input`)}
        </Button>
      )}
      {damaged.map((phrase) => (
        <p key={phrase} class="problem">
          {capitalised(phrase)}
        </p>
      ))}
    </div>
  );
}
