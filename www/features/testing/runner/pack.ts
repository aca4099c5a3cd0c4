// How a toolchain travels: a manifest names its packs, and each pack holds many files in one gzip stream.

import * as v from "valibot";

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

export const TOOLCHAINS_FOLDER = "toolchains";

export const DAMAGED = "the toolchain arrived damaged";

export const manifestSchema = v.object({
  /** Such as "Python 3.14". */
  title: v.string(),
  /** A pack's name holds a hash of its bytes. */
  packs: v.array(v.object({ name: v.pipe(v.string(), v.regex(/^\w[\w.-]*$/)), bytes: v.number() })),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;

/** One line of JSON with each file's name and length, then all their bytes. */
export function pack(files: Files): Blob {
  const index = Object.entries(files).map(([name, bytes]) => [name, bytes.length]);
  return new Blob([`${JSON.stringify(index)}\n`, ...Object.values(files)]);
}

async function unpackOne(gzipped: Blob): Promise<Files> {
  const stream = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
  const buffer = await new Response(stream).arrayBuffer().catch(() => undefined);
  if (!buffer) throw new Error(DAMAGED);
  const bytes = new Uint8Array(buffer);
  let end = bytes.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const files: Files = {};
  for (const [name, length] of index) {
    files[name] = bytes.subarray(end, end + length);
    end += length;
  }
  return files;
}

export async function unpack(packs: Blob[]): Promise<Files> {
  return Object.assign({}, ...(await Promise.all(packs.map(unpackOne))));
}

export function fileIn(files: Files, name: string): Uint8Array<ArrayBuffer> {
  const bytes = files[name];
  if (!bytes) throw new Error(`the toolchain lacks ${name}`);
  return bytes;
}
