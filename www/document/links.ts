// Links. `#board=` carries percent-encoded text, for any program to write. `#v1=` carries a whole sheet, as deflated
// JSON in URL-safe Base64.

import * as v from "valibot";
import { type Game, limits } from "../engine/bindings";
import { linkSchema, type Sheet } from "./work";

export type Link = { text: string } | { game: Game; sheet: Sheet };

/** Room for a sheet's other fields, and for line breaks, which JSON doubles. */
const JSON_SLACK = 2 ** 20;
/** Deflate shrinks by at most about 1000 to 1, so a longer text need not be tried. */
const BEST_RATIO = 1000;

/** The name of the `meta` tag in which an exported page carries a fragment. */
export const ENCLOSURE = "landgrab-board";

/** The part after `#`, or nothing if that would be longer than `maxLength`. */
export async function writeFragment(game: Game, whole: Sheet, maxLength: number): Promise<string | undefined> {
  const sheet = { ...whole, draft: null, match: whole.isPlaying ? whole.match : null };
  // A game carries its own board, so a large one behind it need not come along.
  if (sheet.match) Object.assign(sheet, { text: sheet.match.start, dataSet: 0 });
  if (sheet.text.length > maxLength * BEST_RATIO) return undefined;
  const json = new Blob([JSON.stringify({ game, sheet })]);
  const bytes = await collect(json.stream().pipeThrough(new CompressionStream("deflate")), (maxLength * 3) / 4);
  if (!bytes) return undefined;
  const base64 = btoa(
    Array.from(new Uint8Array(await bytes.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Gives nothing for a fragment that is not one of ours, and throws with the reason for one that is damaged. */
export async function readFragment(fragment: string): Promise<Link | undefined> {
  const [, form, payload = ""] = /^(board|v\d+)=(.*)$/s.exec(fragment) ?? [];
  if (!form) return undefined;
  if (form === "board") return { text: percentDecoded(payload) };
  if (form !== "v1") throw new Error("it was made by a newer Landgrab");
  const json = await inflated(payload).catch(() => {
    throw new Error("it is damaged or cut short");
  });
  if (json === undefined) throw new Error("its board is past the limit of 64 MiB");
  const link = v.safeParse(linkSchema, json);
  if (!link.success) throw new Error("it is damaged");
  return link.output;
}

function percentDecoded(payload: string): string {
  try {
    // Some encoders write a space as a plus. No board holds a real one, except in a speed such as 1e+9.
    return decodeURIComponent(payload.replaceAll(/(?<!\de)\+/gi, " "));
  } catch {
    throw new Error("its percent-encoding is damaged or cut short");
  }
}

async function inflated(payload: string): Promise<unknown> {
  const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  const json = await collect(stream, limits().textBytes + JSON_SLACK);
  return json && JSON.parse(await json.text());
}

/** Reads a stream to its end, or gives up as soon as it passes `maxBytes`. */
async function collect(stream: ReadableStream<Uint8Array<ArrayBuffer>>, maxBytes: number): Promise<Blob | undefined> {
  const reader = stream.getReader();
  const chunks = [];
  for (let bytes = 0; bytes <= maxBytes; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  return undefined;
}
