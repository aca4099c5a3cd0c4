// Hears pastes and drops anywhere on the page, and tells where the user was. `routes.ts` decides the rest.

import { solverCalls } from "../engine/solver-calls";
import type { Store } from "../store/store";
import { openFiles, paste } from "./intake";
import { destinationOf, type Place, placeOf } from "./routes";

/** Longer text would make the textarea, and with it the page, slow. It holds the contests' largest Influence file. */
export const MAX_TEXTAREA_LENGTH = 200_000;

const FIELDS = "[data-place], textarea, input:not([type=radio], [type=checkbox], [type=range])";

/** The attributes that give a field its place: at the caret, and when all of its text would be replaced. */
export function fieldPlaces(atCaret: Place, whole: Place) {
  return { "data-place": atCaret, "data-whole-place": whole };
}

/** The field that a paste or a drop landed in. */
interface Field {
  place?: Place;
  wholePlace?: Place;
  isWhollySelected: boolean;
}

function fieldAt(target: EventTarget | null): Field | undefined {
  const field = target instanceof Element && target.closest<HTMLElement>(FIELDS);
  if (!field) return undefined;
  const isWhollySelected =
    field instanceof HTMLTextAreaElement
      ? field.selectionEnd - field.selectionStart === field.value.length
      : field.dataset.isWhollySelected === "true";
  return { ...field.dataset, isWhollySelected };
}

/** A field that names no place, such as a number's, takes one line and no more. */
function placeIn({ place, wholePlace, isWhollySelected }: Field, text: string): Place | undefined {
  if (isWhollySelected || text.length > MAX_TEXTAREA_LENGTH) return wholePlace;
  return place ?? (/\S\s*[\r\n]\s*\S/.test(text) ? undefined : "boardCaret");
}

/** While the solver is not running, nothing can say what the text is, and a field keeps what it is given. */
function staysAtCaret(store: Store, place: Place, text: string): boolean {
  if (destinationOf(place, { kind: "other" }) !== "caret") return false;
  const kind = store.guarded(() => solverCalls.kindOf({ text }));
  return !kind || destinationOf(place, kind) === "caret";
}

/** Tells whether the page took the text. If not, it is left to the field. */
export function offerText(store: Store, text: string, field?: Field): boolean {
  const place = (field && placeIn(field, text)) ?? placeOf(store.state());
  if (text === "" || staysAtCaret(store, place, text)) return false;
  store.send(paste, text, place);
  return true;
}

function take(store: Store, event: Event, data: DataTransfer | null): void {
  // A spreadsheet puts a picture on the clipboard beside its text; a file manager puts the file's name beside the file.
  const text = data?.getData("text/plain") ?? "";
  const files = [...(data?.files ?? [])].filter(({ type }) => !(text && type.startsWith("image/")));
  const field = fieldAt(event.target);
  if (files.length > 0) store.send(openFiles, files, field?.wholePlace);
  else if (!offerText(store, text, field)) return;
  event.preventDefault();
}

export function listenToPastes(store: Store): void {
  // Captured, so that this comes before the code editor's own handling.
  addEventListener("paste", (event) => take(store, event, event.clipboardData), { capture: true });
  addEventListener("drop", (event) => take(store, event, event.dataTransfer), { capture: true });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
