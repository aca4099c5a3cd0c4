// Links. `#board=` carries percent-encoded text, for any program to write. `#v1=` carries a whole sheet, as deflated
// JSON in URL-safe Base64.

import * as v from "valibot";
import { limits } from "../../engine/bindings";
import { Refused } from "../../engine/errors";
import { linkSchema, type SheetLink } from "../saving";

export type Link = { text: string } | SheetLink;

const FRAGMENT = /^(board|v\d+)=(.*)$/s;

/** Room for a sheet's other fields, and for line breaks, which JSON doubles. */
const JSON_SLACK = 2 ** 20;
/** Deflate shrinks by at most about 1000 to 1, so a longer text need not be tried. */
const BEST_RATIO = 1000;

/** The name of the `meta` tag in which an exported page carries a fragment. */
export const ENCLOSURE = "landgrab-board";

/** The part after `#`, or nothing if that would be longer than `maxLength`. */
export async function writeFragment(link: SheetLink, maxLength: number): Promise<string | undefined> {
  if (link.sheet.text.length > maxLength * BEST_RATIO) return undefined;
  const json = new Blob([JSON.stringify(link)]);
  const bytes = await collect(json.stream().pipeThrough(new CompressionStream("deflate")), (maxLength * 3) / 4);
  if (!bytes) return undefined;
  const base64 = btoa(
    Array.from(new Uint8Array(await bytes.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function isLink(fragment: string): boolean {
  return FRAGMENT.test(fragment);
}

/** Throws `Refused` with the reason for a fragment that is damaged. */
export async function readFragment(fragment: string): Promise<Link> {
  const [, form, payload = ""] = FRAGMENT.exec(fragment) ?? [];
  if (form === "board") return { text: percentDecoded(payload) };
  if (form !== "v1") throw new Refused("it was made by a newer Landgrab");
  const json = await inflated(payload).catch(() => {
    throw new Refused("it is damaged or cut short");
  });
  if (json === undefined) throw new Refused("its board is past the limit of 64 MiB");
  const link = v.safeParse(linkSchema, json);
  if (!link.success) throw new Refused("it is damaged");
  return link.output;
}

function percentDecoded(payload: string): string {
  try {
    // Some encoders write a space as a plus. No board holds a real one, except in a speed such as 1e+9.
    return decodeURIComponent(payload.replaceAll(/(?<!\de)\+/gi, " "));
  } catch {
    throw new Refused("its percent-encoding is damaged or cut short");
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
