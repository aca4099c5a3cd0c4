// Here `long` and `size_t` have 32 bits, and on most judges 64. A checked build finds where arithmetic overflows them.
// This finds what it cannot.

import { masked, placeOf } from "./source";

const PLAIN_LONG = /(?<!\blong\s+)\blong\b(?!\s+(long|double|int\s+long)\b)|\b\d+[uU]?[lL]\s*<</;
const OVER_32_BITS =
  /\b\d[\d.]*[eE]\+?[1-9]\d\b|\b(?:\d'?){11}|\b0x[\da-fA-F]{9}|<<\s*(3[1-9]|[4-6]\d)\b|LLONG_M|INT64_M/;

/** The first line whose meaning may depend on those widths. */
export function doubtfulLine(code: string): number | undefined {
  const bare = masked(code);
  const wide = /#\s*define\s+int\s+(long\s+long|ll|int64_t)/.test(bare) ? "|int" : "";
  // A search that fails gives -1 only to a variable that is no wider than `size_t`.
  const keptSearch = new RegExp(`\\b(long\\s+long|ll|LL|int64_t${wide})\\s+\\w+\\s*=[^;]*\\.r?find\\w*\\(`);
  const match = (OVER_32_BITS.test(bare) ? PLAIN_LONG.exec(bare) : null) ?? keptSearch.exec(bare);
  return match ? placeOf(code, match.index).line : undefined;
}

/** Whether a checked build is worth its compile, to look for such a line. */
export function mayDependOnWidth(code: string): boolean {
  const bare = masked(code);
  return (
    PLAIN_LONG.test(bare) ||
    /\bsize_t\b|\b(size|length)\s*\(\s*\)\s*[-*]/.test(bare) ||
    doubtfulLine(code) !== undefined
  );
}

/** The places of `--`, as the initialiser that `checks.h` wants. */
export function decrements(code: string): string {
  const places = Array.from(masked(code).matchAll(/--/g), ({ index }) => placeOf(code, index));
  return ["{0,0}", ...places.map(({ line, column }) => `{${line},${column}}`)].join();
}
