// For a text that holds several inputs: stepping through them.

import { usePage, useSelect } from "../../ui/page";
import { Button } from "../../ui/Section";
import { counted } from "../../ui/words";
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
  if (!surroundings || !other || surroundings.count + surroundings.ofOtherGame < 2) return null;
  return (
    <div class="row wraps">
      <Pager noun="input" index={index} count={surroundings.count} onChange={(index) => send(showInput, index)} />
      {surroundings.ofOtherGame > 0 && (
        <Button kind="quiet" onClick={() => send(openTextIn, other)}>
          Show the text's {counted(surroundings.ofOtherGame, `${GAME_NAMES[other]} input`)}
        </Button>
      )}
    </div>
  );
}
