// For a text that holds several inputs: stepping through them.

import { usePage, useSelect } from "../../board/page";
import { GAMES } from "../../store/document";
import { GAME_TABLE } from "../../store/games";
import { openTextIn } from "../../store/intake";
import { showInput } from "../../store/navigation";
import { gameView, hasNewerText, studyOnShow } from "../../store/selectors";
import { counted } from "../../words";
import { Pager } from "../controls/Pager";
import { Button } from "../controls/Section";

export function Inputs() {
  const { send } = usePage();
  const surroundings = useSelect((state) => (hasNewerText(state) ? undefined : studyOnShow(state)?.study.surroundings));
  const index = useSelect((state) => gameView(state).input);
  const game = useSelect((state) => state.view.game);
  const other = GAMES.find((each) => each !== game);
  if (!surroundings || !other || surroundings.count + surroundings.ofOtherGame < 2) return null;
  return (
    <div class="row wraps">
      <Pager noun="input" index={index} count={surroundings.count} onChange={(index) => send(showInput, index)} />
      {surroundings.ofOtherGame > 0 && (
        <Button kind="quiet" onClick={() => send(openTextIn, other)}>
          Show the text's {counted(surroundings.ofOtherGame, `${GAME_TABLE[other].name} input`)}
        </Button>
      )}
    </div>
  );
}
