import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chooseFile, copy, downloadText, openFile } from "../../document/sharing";
import { sheet, submit } from "../../document/store";
import { refusal, shown } from "../../document/studies";
import type { Refusal } from "../../engine/bindings";
import { Button, Section } from "../controls/Section";
import { capitalised, figure } from "../controls/words";
import { MAX_TEXTAREA_LENGTH } from "./intake";
import { Refused } from "./Refused";

/** A pause this long in typing begins a new step for Undo. */
const PAUSE_MILLIS = 1000;
const ROWS = { least: 5, most: 12 };
const SUMMARY = { lines: 6, columns: 80 };

const text = computed(() => sheet.value.draft?.text ?? sheet.value.text);
const isDraft = computed(() => sheet.value.draft !== null);

let typing = { gesture: {}, at: Number.NEGATIVE_INFINITY, text: "" };

function type(event: InputEvent): void {
  const { value } = event.currentTarget as HTMLTextAreaElement;
  const isKeystroke = !event.inputType?.startsWith("insertFrom") && (event.data?.length ?? 0) <= 1;
  const gesture = event.timeStamp - typing.at < PAUSE_MILLIS ? typing.gesture : {};
  if (isKeystroke) typing = { gesture, at: event.timeStamp, text: value };
  submit(value, isKeystroke ? { keepsView: true, gesture } : {});
}

function select(field: HTMLTextAreaElement, { line, column, length }: Refusal): void {
  const lines = field.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const lineStart = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
  const offset = (count: number) => lineStart + characters.slice(0, count).join("").length;
  field.focus();
  field.setSelectionRange(offset(column - 1), offset(column - 1 + length));
  const longest = lines.reduce((most, each) => Math.max(most, each.length), 1);
  field.scrollTop = (field.scrollHeight * line) / lines.length - field.clientHeight / 2;
  field.scrollLeft = (field.scrollWidth * column) / longest - field.clientWidth / 2;
}

function Summary() {
  const lines = text.value.slice(0, 40_000).split(/\r\n?|\n/, SUMMARY.lines);
  return (
    <>
      <pre class="code summary">{lines.map((line) => `${line.slice(0, SUMMARY.columns)}\n`)}…</pre>
      <div class="row wraps">
        <span class="hint">{figure(text.value.length)} characters, too long to edit here</span>
        <Button kind="quiet" onClick={() => copy(text.value, "Text copied.")}>
          Copy all
        </Button>
        <Button kind="quiet" onClick={() => downloadText(text.value)}>
          Download
        </Button>
      </div>
    </>
  );
}

function Notes() {
  const notes = isDraft.value ? [] : (shown.value?.study.notes ?? []);
  return (
    <div class="notes" aria-live="polite">
      {notes.map((note) => (
        <p key={note}>{capitalised(note)}</p>
      ))}
    </div>
  );
}

export function BoardInput() {
  const field = useRef<HTMLTextAreaElement>(null);
  const isLarge = text.value.length > MAX_TEXTAREA_LENGTH;
  const canSelect = !isLarge && (refusal.value?.line ?? 0) > 0;
  const showPlace = () => field.current && refusal.value && select(field.current, refusal.value);
  useLayoutEffect(() => {
    // Selecting under someone's fingers would make their next key replace the selection.
    if (canSelect && typing.text !== text.value) showPlace();
  }, [refusal.value]);

  const actions = (
    <>
      <span class="hint">paste, type, drop or</span>
      <Button kind="quiet" onClick={() => chooseFile(openFile)}>
        open a file
      </Button>
    </>
  );
  return (
    <Section title="Board input" aside={actions}>
      {isLarge && <Summary />}
      <textarea
        ref={field}
        id="board-input"
        class="code"
        aria-label="Board input"
        aria-invalid={refusal.value !== undefined}
        rows={isLarge ? 1 : Math.max(ROWS.least, text.value.split("\n", ROWS.most).length)}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        placeholder={isLarge ? "Paste or type here to replace it" : "Paste a board of either game"}
        value={isLarge ? "" : text.value}
        onInput={type}
      />
      <Refused onShowPlace={canSelect ? showPlace : undefined} />
      <Notes />
    </Section>
  );
}
