// Earlier work also follows the user's texts that are no boards: refused or half-typed ones, code, and outputs.

import { boxTextOf, docOf, GAME_NAMES, GAMES } from "../../document/doc";
import { historyOf } from "../../document/history";
import { readText } from "../../document/intake";
import { requestOfKind, TEXT_REQUEST } from "../../document/requests";
import { continues } from "../../document/typing";
import { gameOnShow, showStage } from "../../document/view";
import type { Game } from "../../engine/bindings";
import { type Action, type State, slot } from "../../store/state";
import type { StoredText } from "./format";
import type { ArchiveEntry } from "./records";

const EXCERPT_LENGTH = 200;

/** One kind of text, of which each game has one. */
export interface SavedText {
  kind: StoredText["kind"];
  /** Blank if there is none. */
  textOf(state: State, game: Game): string;
  /** Where an edit may have put the text, if it is gone. */
  successorOf?(state: State): string;
  describe(text: string): { noun: string; excerpt: string };
  /** Takes one back from Earlier work. */
  open: Action<[text: string, game: Game]>;
}

export const [savedTextsOf, addSavedTexts] = slot<SavedText>();

export const SAVED_DRAFTS: SavedText = {
  kind: "draft",
  textOf: (state, game) => docOf(state)[game].draft?.text ?? "",
  successorOf: (state) => boxTextOf(docOf(state)[gameOnShow(state)]),
  describe: (text) => ({ noun: "text, unfinished", excerpt: text }),
  open: (state, text, game) => readText(showStage(state, game), text),
};

/** Equal texts get the same id, so each is kept once, whichever tabs hold it. The hash is FNV-1a. */
function idOf({ kind, game, text }: StoredText): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${kind}:${game}:${text.length}:${hash}`;
}

const isBlank = (text: string) => !/\S/.test(text);

export function textsOf(state: State): StoredText[] {
  return savedTextsOf(state)
    .flatMap(({ kind, textOf }) => GAMES.map((game) => ({ kind, game, text: textOf(state, game) })))
    .filter(({ text }) => !isBlank(text));
}

export function textIdsOf(state: State): string[] {
  return textsOf(state).map(idOf);
}

/** A text that was replaced stays in Earlier work, and one that was edited gives way to its new form. */
export function changedTexts(state: State, before: State): ArchiveEntry[] {
  const isTyping = requestOfKind(before, TEXT_REQUEST)?.details.isTyped;
  const isReplacing = historyOf(state).past !== historyOf(before).past && !isTyping;
  return savedTextsOf(state).flatMap(({ kind, textOf, successorOf, describe }) =>
    GAMES.flatMap((game) => {
      const old = textOf(before, game);
      const now = textOf(state, game);
      if (old === now) return [];
      const entryOf = (text: string, isObsolete: boolean): ArchiveEntry[] => {
        if (isBlank(text)) return [];
        const id = idOf({ kind, game, text });
        if (isObsolete) return [{ id, isObsolete }];
        const { noun, excerpt } = describe(text);
        return [
          { id, kind, game, text, title: `${GAME_NAMES[game]} ${noun}`, excerpt: excerpt.slice(0, EXCERPT_LENGTH) },
        ];
      };
      const isEdited = !isReplacing && continues(old, now || (successorOf?.(state) ?? ""));
      return [...entryOf(old, isEdited), ...entryOf(now, false)];
    }),
  );
}
