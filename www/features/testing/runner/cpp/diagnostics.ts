// What Clang and the linker say of a program that does not build, and whose fault that is.

import type { Build } from "../protocol";
import { masked, type Place, placeOf, SOURCE } from "./source";

/** Goes before a name of the library that the program uses for something of its own. */
export const RENAMED = "__own_";
export const MAIN_FILE = "main.cpp";

/** The linker's have no file, and line 0. */
export interface Diagnostic extends Place {
  file: string;
  isError: boolean;
  message: string;
}

/** What was said of `code`. */
export function parse(said: string, code: string): Diagnostic[] {
  // The headers here still declare it, so only the linker misses it.
  const gets = /undefined symbol: gets$/m.test(said) && /\bgets\b/.exec(masked(code));
  if (gets) {
    const message = "'gets' was removed in C++14; use fgets";
    return [{ file: SOURCE, ...placeOf(code, gets.index), isError: true, message }];
  }
  const lines = said.matchAll(/^(?:(?:\.\/)?(\S+):(\d+):(\d+): |wasm-ld: )?(?:fatal )?(error|note): (.*)/gm);
  return Array.from(lines, ([, file = "", line = 0, column = 0, kind, message = ""]) => ({
    file,
    line: Number(line),
    column: Number(column),
    isError: kind === "error",
    message,
  })).filter(({ message }) => !message.startsWith("too many errors"));
}

export function errorsIn(diagnostics: Diagnostic[]): string {
  return diagnostics.flatMap(({ isError, message }) => (isError ? message : [])).join("\n");
}

/** No other standard would help with these. */
const LIMITS: [RegExp, string][] = [
  [
    /'(ext|tr1|tr2|bits)\/[^']*' file not found|'_Find_(first|next)'|__gnu_(pbds|cxx)|undefined template 'std::char_traits</,
    "The program uses an extension of GCC's library, which this page lacks.",
  ],
  [
    /'(windows|conio)\.h' file not found|'(__m\d+\w*|_mm\w+|__float128|__builtin_ia32\w+)'|__float128|in asm|inline asm|asm /,
    "The program uses code for one processor or system, which cannot run in this page.",
  ],
  [/file not found/, "The program includes a header that this page lacks."],
  [
    /maximum memory too small|No space left|array is too large/,
    "The program's global arrays take over 1 GB, which is more than this page can give, or a judge would.",
  ],
  [/undefined symbol/, "The program needs something that the linker cannot find in this page."],
];

/** Where GCC is known to allow more than Clang, or a judge has a wider `long`. */
const MAY_BE_CLANGS = new RegExp(
  "variable-sized|variable length array|variably modified|constant expression|" +
    "conflicting types for parameter .*'(unsigned )?long'|static assertion failed.*sizeof",
);

export function limitMet(diagnostics: Diagnostic[]): string | undefined {
  return LIMITS.find(([pattern]) => pattern.test(errorsIn(diagnostics)))?.[1];
}

/** The verdict on `code`, which failed to build as `compiled`. */
export function refusal(code: string, compiled: string, diagnostics: Diagnostic[]): Build {
  const errors = shown(code, diagnostics);
  const first = diagnostics.findIndex(({ isError }) => isError);
  const { file, line = 0, message = "" } = diagnostics[first] ?? {};
  const next = diagnostics.findIndex(({ isError }, index) => isError && index > first);
  const withNotes = diagnostics.slice(first, next < 0 ? undefined : next).map((each) => each.message);
  const hasMyRewrite = /__landgrab|__initialised_/.test(compiled.split("\n")[line - 1] ?? "");
  const isOwn = file === MAIN_FILE || (file === SOURCE && !hasMyRewrite);
  const isDoubtful = MAY_BE_CLANGS.test(message) || MAY_BE_CLANGS.test(withNotes[1] ?? "") || !isOwn;
  const doubt = isDoubtful ? "Clang does not compile the program, though a judge's GCC may." : undefined;
  const reason = limitMet(diagnostics) ?? doubt;
  return reason ? { kind: "beyond", reason, errors } : { kind: "uncompilable", errors };
}

/** Every line of code in this is the user's own, as it was written. */
function shown(code: string, diagnostics: Diagnostic[]): string {
  const lines = code.trimEnd().split("\n");
  const texts = diagnostics.flatMap(({ file, line, isError, message }) => {
    const kind = isError ? "error" : "note";
    const at = (number: number, text: string) =>
      `${SOURCE}:${number}: ${kind}: ${text}\n    ${lines[number - 1]?.trim() ?? ""}`;
    if (file === SOURCE) return at(line, message);
    if (!isError) return [];
    if (file !== MAIN_FILE) return `error${file && " in the library"}: ${message}`;
    return /named 'main'/.test(message)
      ? at(lineOfMain(code) ?? lines.length, "the program has no function named main")
      : at(lines.length, message);
  });
  return texts.join("\n").replaceAll(RENAMED, "");
}

/** The line of the function that was probably meant as `main`. */
function lineOfMain(code: string): number | undefined {
  const isLikeMain = (name: string) => [..."main"].filter((letter) => name.toLowerCase().includes(letter)).length >= 3;
  const functions = [...masked(code).matchAll(/\b(\w{3,5})\s*\([^()]*\)\s*\{/g)];
  const last = functions.findLast(([, name = ""]) => isLikeMain(name));
  return last && placeOf(code, last.index).line;
}
