// What an example is there to show. It stays with its board, through edits, until it is put away.

import { IconButton } from "../../ui/Icon";
import { usePage, useSelect } from "../../ui/page";
import { lessonOnShow } from "../selectors";
import { setBoardView } from "../view";

export function Lesson() {
  const { send } = usePage();
  const lesson = useSelect(lessonOnShow);
  if (!lesson) return null;
  return (
    <div class="lesson" role="note">
      <p>{lesson}</p>
      <IconButton icon="close" label="Put this note away" onClick={() => send(setBoardView, { lesson: null })} />
    </div>
  );
}
