// Code that GCC takes and Clang does not, written another way. The meaning stays, and no line moves.

import type { Diagnostic } from "./diagnostics";
import { LITERALS, masked, offsetOf, SOURCE } from "./source";

/** What no judge needs as it is. */
export function portable(code: string): string {
  // Only Windows knows `%I64d`, and Codeforces long asked for it.
  const formats = (text: string) => text.replace(/%%|(%[-+*.\d]*)I64/g, (all, start) => (start ? `${start}ll` : all));
  return (
    code
      .replace(LITERALS, (text) => (text.startsWith('"') ? formats(text) : text))
      // Many people's templates name these, though few programs use them.
      .replace(
        /^([ \t]*#[ \t]*include[ \t]*)[<"](?:ext\/(?:pb_ds\/.*|rope|numeric)|bits\/extc\+\+\.h)[>"]/gm,
        "$1<absent.h>",
      )
      .replace(/^[ \t]*#[ \t]*include[ \t]*[<"]\w*intrin\.h[>"]/gm, "")
  );
}

interface Rewrite {
  message: RegExp;
  /** Only a match that takes in the place of the message is rewritten. It is sought in the masked code. */
  pattern: RegExp;
  /** Given the pattern's groups. Gives nothing if the meaning might change. */
  replace(...groups: string[]): string | undefined;
}

const REWRITES: Rewrite[] = [
  // Not `int`, which such programs often define as `long long`.
  { message: /^a type specifier is required/, pattern: /\bmain(?=\s*\()/dg, replace: () => "signed main" },
  {
    message: /^variable-sized object may not be initialized/,
    pattern: /\b(\w+)((?:\s*\[(?:[^[\]]|\[[^[\]]*\])+\])+)(\s*=?\s*)(\{[^;]*?\})(?=\s*(?:;|,\s*[*\w]))/dg,
    replace: initialisedArray,
  },
  // Only GCC's `sort` takes a comparison that could change its operands. One that does change them will not compile.
  {
    message: /method is not marked const/,
    pattern: /(operator\s*<\s*\([^)]*\))(?!\s*const)/dg,
    replace: (head) => `${head} const`,
  },
  {
    message: /would lose const qualifier/,
    pattern: /(operator\s*<\s*\([^)]*\))/dg,
    replace: (head) => head.replace(/([(,]\s*)(?=\w+\s*&)/g, "$1const "),
  },
];

/** The values go to a second declarator, so that the declaration stays one statement. */
function initialisedArray(name: string, sizes: string, gap: string, values: string): string | undefined {
  const rank = sizes.replace(/\[(?:[^[\]]|\[[^[\]]*\])+\]/g, "]").match(/]/g)?.length ?? 0;
  const braces = masked(values).replace(/[^{}]/g, "");
  const isBalanced = braces.replaceAll("{", "").length * 2 === braces.length;
  // Inner braces would start rows, which a flat list cannot say.
  const isFlat = rank === 1 || braces === "{}" || /^[\s{]*(0|false)?[\s}]*$/.test(values);
  if (!isBalanced || !isFlat) return undefined;
  const call = `__landgrab::initialise(&${name}${"[0]".repeat(rank)}, sizeof ${name},${gap.replace("=", "")}${values})`;
  return `${name}${sizes}, *__initialised_${name} = ${call}`;
}

export function rewritten(code: string, diagnostics: Diagnostic[]): string {
  const edits = new Map<number, { end: number; text: string }>();
  const bare = masked(code);
  for (const { message, pattern, replace } of REWRITES) {
    const own = diagnostics.filter((each) => each.file === SOURCE && message.test(each.message));
    const offsets = own.map((place) => offsetOf(code, place));
    for (const { index, indices = [], 0: whole } of offsets.length > 0 ? bare.matchAll(pattern) : []) {
      const end = index + whole.length;
      if (!offsets.some((offset) => index <= offset && offset < end)) continue;
      const text = replace(...indices.slice(1).map((range) => code.slice(...(range ?? [0, 0]))));
      if (text !== undefined) edits.set(index, { end, text });
    }
  }
  const lastFirst = [...edits].sort(([a], [b]) => b - a);
  return lastFirst.reduce((rest, [start, { end, text }]) => rest.slice(0, start) + text + rest.slice(end), code);
}
