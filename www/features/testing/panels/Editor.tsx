// The code editor: CodeMirror, kept in step with the store.

import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fieldPlaces } from "../../../document/pasting";
import { viewOf } from "../../../document/view";
import type { Game } from "../../../engine/bindings";
import type { Action } from "../../../store/state";
import { warn } from "../../../ui/notices";
import { type Page, usePage } from "../../../ui/page";
import { startRun, startTest } from "../actions";
import { type LineMark, lineMarksOf } from "../line-marks";
import { type Language, solutionsOf } from "../solution";
import { CODE_TOO_LONG, editCode, fitsLimit } from "../source";

const SYNTAX: Record<Language, Extension> = { cpp: cppLanguage, python: pythonLanguage, other: [] };

/** A note is an attribute, so it is neither markup nor part of the code. */
function decorationOf({ kind, note }: LineMark): Decoration {
  const title: Record<string, string> = kind === "blamed" ? { title: "The verdict points at this line" } : {};
  return Decoration.line({ class: kind, attributes: note ? { "data-note": note } : title });
}

/** Each game's editor as it was last seen, so that its Undo outlasts a visit to another game or mode. */
const left: Partial<Record<Game, EditorState>> = {};

function resumed(earlier: EditorState | undefined, doc: string, extensions: Extension): EditorState {
  const fields = { history: historyField };
  return earlier
    ? EditorState.fromJSON(earlier.toJSON(fields), { extensions }, fields)
    : EditorState.create({ doc, extensions });
}

/** For the page's routing of pastes, which cannot tell this from the few lines that the editor has rendered. */
function noteSelection(parent: HTMLElement, { selection: { main }, doc }: EditorState): void {
  parent.dataset.isWhollySelected = String(main.to - main.from === doc.length);
}

/** Only the editor scrolls: on a phone the page would take the board away from under the finger. */
function bringIntoSight(view: EditorView, position: number): void {
  const { top, bottom } = view.lineBlockAt(position);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom + view.defaultLineHeight > scrollTop + clientHeight)
    view.scrollDOM.scrollTop = top - clientHeight / 2;
}

function mount({ store, send, select, media }: Page, parent: HTMLElement): () => void {
  const { game } = viewOf(store.state());
  const syntax = new Compartment();
  const marking = new Compartment();
  const key = (key: string, action: Action) => ({
    key,
    run() {
      send(action);
      return true;
    },
  });
  const view = new EditorView({
    parent,
    state: resumed(left[game], solutionsOf(store.state())[game].code, [
      [lineNumbers(), history(), indentOnInput(), indentUnit.of("    "), bracketMatching()],
      [syntax.of([]), marking.of([]), syntaxHighlighting(classHighlighter)],
      // A phone would wrap most lines, and hide their indentation.
      media.isNarrow.value ? [] : EditorView.lineWrapping,
      placeholder("Paste or drop your solution"),
      // After Escape, CodeMirror leaves Tab to the browser.
      keymap.of([
        key("Mod-Enter", startTest),
        key("Shift-Mod-Enter", startRun),
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": "My solution",
        "aria-description": "Tab indents. Press Escape and then Tab to leave.",
        tabindex: "0",
      }),
      EditorState.changeFilter.of(({ docChanged, newDoc }) => {
        const fits = !docChanged || fitsLimit(newDoc.toString());
        if (!fits) send(warn, CODE_TOO_LONG);
        return fits;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        noteSelection(parent, state);
        const code = docChanged ? state.doc.toString() : undefined;
        if (code !== undefined && code !== solutionsOf(store.state())[game].code) send(editCode, code, game);
      }),
    ]),
  });
  noteSelection(parent, view.state);

  // A change may come from within one of the editor's own updates, which must end first.
  const follow = <T,>(selector: Parameters<typeof select<T>>[0], apply: (value: T) => void) => {
    const selected = select(selector);
    return selected.subscribe(() => queueMicrotask(() => apply(selected.peek())));
  };
  const stops = [
    follow(
      (state) => solutionsOf(state)[game].code,
      (insert) => {
        if (insert === view.state.doc.toString()) return;
        view.dispatch({
          changes: { from: 0, to: view.state.doc.length, insert },
          selection: { anchor: insert.length },
          annotations: isolateHistory.of("full"),
        });
      },
    ),
    follow(
      (state) => solutionsOf(state)[game].language,
      (language) => view.dispatch({ effects: syntax.reconfigure(SYNTAX[language]) }),
    ),
    follow(
      // As text, so that the same marks again are no change.
      (state) => JSON.stringify(lineMarksOf(state)),
      () => {
        const { doc } = view.state;
        const marks = lineMarksOf(store.state()).filter(({ line }) => line >= 1 && line <= doc.lines);
        const ranges = marks.map((mark) => decorationOf(mark).range(doc.line(mark.line).from));
        const effects = [marking.reconfigure(EditorView.decorations.of(Decoration.set(ranges, true)))];
        view.dispatch({ effects });
        if (ranges[0]) bringIntoSight(view, ranges[0].from);
      },
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    left[game] = view.state;
    view.destroy();
  };
}

export default function Editor() {
  const page = usePage();
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (parent.current ? mount(page, parent.current) : undefined), [page]);
  return <div ref={parent} class="editor" {...fieldPlaces("codeCaret", "testCode")} />;
}
