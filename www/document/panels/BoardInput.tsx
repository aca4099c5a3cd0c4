import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Refusal } from "../../engine/bindings";
import { copy } from "../../ui/clipboard";
import { chooseFile, downloadText } from "../../ui/files";
import { usePage, useSelect } from "../../ui/page";
import { Button, Section } from "../../ui/Section";
import { capitalised, formatNumber } from "../../ui/words";
import { openFiles } from "../intake";
import { fieldPlaces, MAX_TEXTAREA_LENGTH } from "../pasting";
import { draftOnShow, pictureLacks, studyOnShow, textInBox } from "../selectors";
import { type } from "../typing";
import { viewOf } from "../view";
import { Parking } from "./Parking";
import { RefusalNote } from "./RefusalNote";

const ROWS = { least: 5, most: 13 };
const SUMMARY = { lines: 6, columns: 80 };

/** Puts the caret just after the fault. A selection there would be wiped by the next key. */
function goTo(field: HTMLTextAreaElement, { line, column, length }: Refusal): void {
  const lines = field.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const lineStart = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
  const caret = lineStart + characters.slice(0, column - 1 + length).join("").length;
  if (document.activeElement === field) field.setSelectionRange(caret, caret);
  const longest = lines.reduce((most, each) => Math.max(most, each.length), 1);
  field.scrollTop = (field.scrollHeight * line) / lines.length - field.clientHeight / 2;
  field.scrollLeft = (field.scrollWidth * column) / longest - field.clientWidth / 2;
}

function Summary({ text }: { text: string }) {
  const { store } = usePage();
  const lines = text.slice(0, 40_000).split(/\r\n?|\n/, SUMMARY.lines);
  return (
    <>
      <pre class="code summary">{lines.map((line) => `${line.slice(0, SUMMARY.columns)}\n`)}…</pre>
      <div class="row wraps">
        <span class="hint">{formatNumber(text.length)} characters, too long to edit here</span>
        <Button kind="quiet" onClick={() => copy(store, text, "Text copied.")}>
          Copy all
        </Button>
        <Button kind="quiet" onClick={() => downloadText(viewOf(store.state()).game, text)}>
          Download
        </Button>
      </div>
    </>
  );
}

function Notes() {
  const notes = useSelect((state) => (pictureLacks(state).text ? undefined : studyOnShow(state)?.notes)) ?? [];
  return (
    <div class="notes" aria-live="polite">
      {notes.map((note) => (
        <p key={note}>{capitalised(note)}</p>
      ))}
    </div>
  );
}

export function BoardInput({ title = "Board input" }: { title?: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const { send } = usePage();
  const text = useSelect(textInBox);
  const draft = useSelect(draftOnShow);
  const isLarge = text.length > MAX_TEXTAREA_LENGTH;
  const place = !isLarge && draft?.refusal?.line ? draft.refusal : undefined;
  const showPlace = () => {
    field.current?.focus();
    if (field.current && place) goTo(field.current, place);
  };
  useLayoutEffect(() => {
    // The caret must not move under someone's fingers.
    if (field.current && place && !draft?.isTyped) goTo(field.current, place);
  }, [place]);

  const firstLine = useSelect((state) => studyOnShow(state)?.firstLine);
  const dataSet = useSelect((state) => studyOnShow(state)?.dataSet);
  useEffect(() => {
    const box = field.current;
    if (!box || !firstLine || place || document.activeElement === box) return;
    // The first data set is shown with the count above it.
    box.scrollTop = (dataSet ? firstLine - 1 : 0) * Number.parseFloat(getComputedStyle(box).lineHeight);
  }, [dataSet]);

  const actions = (
    <Button kind="quiet" onClick={() => chooseFile((file) => send(openFiles, [file], "analyse"))}>
      Open a file
    </Button>
  );
  return (
    <Section title={title} aside={actions}>
      {isLarge && <Summary text={text} />}
      <Parking field={field} text={text} place={dataSet} mayPark={!isLarge && !draft}>
        <textarea
          ref={field}
          id="board-input"
          class="code"
          aria-label="Board input"
          aria-invalid={draft?.refusal !== undefined}
          rows={isLarge ? 1 : Math.max(ROWS.least, text.split("\n", ROWS.most).length)}
          {...fieldPlaces("boardCaret", "analyse")}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          placeholder={isLarge ? "Paste to replace it" : "Paste a board of either game"}
          value={isLarge ? "" : text}
          onInput={(event) =>
            send(
              type,
              event.currentTarget.value,
              event.inputType?.startsWith("insertFrom") ? undefined : event.timeStamp,
            )
          }
        />
      </Parking>
      <RefusalNote onShowPlace={place && showPlace} />
      <Notes />
    </Section>
  );
}
