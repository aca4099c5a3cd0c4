// Building a program that was written for GCC and its library, with Clang and libc++.

import type { Build, SandboxRequests } from "../protocol";
import { type Clang, type Compiled, PRECOMPILED, USUAL_STANDARD } from "./clang";
import { type Diagnostic, errorsIn, limitMet, MAIN_FILE, parse, RENAMED, refusal } from "./diagnostics";
import { instrument } from "./instrument";
import { decrements } from "./narrow";
import { portable, rewritten } from "./rewrite";
import { includes, masked, SOURCE } from "./source";

interface Attempt {
  code: string;
  standard: string;
  /** Whether the whole standard library is declared first, precompiled. That is several times quicker. */
  hasLibrary: boolean;
  /** Of `STAND_INS`. */
  headers: string[];
  /** Names of the library that the program uses for things of its own. */
  ownNames: string[];
  /** Goes before everything else. */
  prelude?: string;
}

/** Headers that stand in for what GCC has, and the errors that call for them. */
const STAND_INS: Record<string, RegExp> = {
  "variable-arrays.h": /^variable-sized object may not be initialized/m,
  "constant-maths.h": /constant expression|variable length array declaration/,
  "mixed-widths.h": /conflicting types for parameter '_Tp' \(.*'(unsigned )?long'/,
  "glibc.h": new RegExp(
    "(identifier|type name|named) '(u_?(int|long|short|char)(\\d+_t)?|\\w+_(unlocked|nolock|FILENO)|read|write|close|" +
      "lseek|_exit|u?sleep|isatty|getpid|signal|raise|SIG\\w+|alloca|bzero|strn?casecmp|gettimeofday|timeval)'",
  ),
};

const CHECKS = "array-bounds,signed-integer-overflow,unsigned-integer-overflow";
/** JavaScriptCore, whose errors have a `line`, does not end a worker in a wasm loop, so there a run must end itself. */
const INTERRUPTIBLE =
  "line" in new Error() ? ["type=2", "trace-pc", "no-prune"].map((option) => `-fsanitize-coverage-${option}`) : [];

const includesAll = (code: string) => includes(code, "(bits/)?stdc\\+\\+\\.h");

function mainFile({ code, hasLibrary, headers, ownNames }: Attempt): string {
  // The program's own headers come before any renaming, which is not meant for them.
  const isRenaming = !hasLibrary && headers.length + ownNames.length > 0;
  const own = isRenaming ? Array.from(code.matchAll(/^\s*#\s*include\s*(<.*>)/gm), ([, header]) => header) : [];
  return [
    "#include <extensions.h>",
    "#include <support.h>",
    ...own.map((header) => `#if __has_include(${header})\n#include ${header}\n#endif`),
    ...headers.map((header) => `#include <${header}>`),
    ...ownNames.map((name) => `#define ${name} ${RENAMED}${name}`),
    `#include "${SOURCE}"`,
    "#undef main",
    "auto __landgrab_entered = __landgrab::enter(::main);\n",
  ].join("\n");
}

const NAMES_SINCE_17 = /reference to '(size|data|empty|byte|gcd|lcm|clamp|sample|apply|visit|any|reduce)' is ambiguous/;

/** The program's own names that clash with the library here, but would not with GCC. */
function clashingNames({ code, ownNames }: Attempt, errors: string): string[] {
  const named = (pattern: RegExp) => Array.from(errors.matchAll(pattern), ([, name]) => name ?? "");
  // A program that does not include the header of `map` or `y1` may give that name to a variable.
  const declared = includesAll(code) ? [] : named(/\w+ (?:to|of) '(\w+)' (?:is ambiguous|as different kind)/g);
  const names = new Set([...declared, ...named(/symbol type mismatch: (\w+)/g)]);
  return [...names].filter((name) => !includes(code, name) && !name.startsWith(RENAMED) && !ownNames.includes(name));
}

/** Another attempt, if a judge's GCC might not have given these errors. */
function remedy(attempt: Attempt, diagnostics: Diagnostic[]): Attempt | undefined {
  const errors = errorsIn(diagnostics);
  const code = rewritten(attempt.code, diagnostics);
  const isCalledFor = (header: string) => diagnostics.some(({ message }) => STAND_INS[header]?.test(message));
  const headers = Object.keys(STAND_INS).filter((header) => attempt.headers.includes(header) || isCalledFor(header));
  if (code !== attempt.code || headers.length > attempt.headers.length) return { ...attempt, code, headers };
  if (limitMet(diagnostics)) return undefined;

  const alone = { ...attempt, hasLibrary: false, ownNames: [] };
  const isUsual = attempt.standard === USUAL_STANDARD;
  const isAsWritten = !attempt.hasLibrary || includesAll(code);
  if (isUsual && isAsWritten && NAMES_SINCE_17.test(errors)) return { ...alone, standard: "gnu++14" };
  const names = clashingNames(attempt, errors);
  if (names.length > 0) return { ...attempt, ownNames: [...attempt.ownNames, ...names] };
  const clashes = /is ambiguous|redefinition of|conflicts with|no (member|template) named '__own_/;
  if (!isAsWritten && clashes.test(errors)) return alone;
  return isUsual ? { ...alone, standard: "gnu++20" } : undefined;
}

/** How far into the source an attempt came. */
function reach(diagnostics: Diagnostic[]): number {
  const first = diagnostics.find(({ file }) => file === SOURCE || file === MAIN_FILE);
  return first?.file === SOURCE ? first.line : Number.POSITIVE_INFINITY;
}

export class Builder {
  readonly #clang: Clang;
  readonly #recorderHeader: string;
  /** Spares a checked or a recording build the search that the plain one made. */
  #lastBuilt: { code: string; attempt: Attempt } | undefined;

  /** `recorderHeader` is the text of `recorder.h`. */
  constructor(clang: Clang, recorderHeader: string) {
    this.#clang = clang;
    this.#recorderHeader = recorderHeader;
  }

  async build({ code, isChecked = false, isRecorded = false }: SandboxRequests["build"]): Promise<Build> {
    const first = { code: portable(code), standard: USUAL_STANDARD, hasLibrary: true, headers: [], ownNames: [] };
    let attempt: Attempt = this.#lastBuilt?.code === code ? this.#lastBuilt.attempt : first;
    if (isRecorded) attempt = await this.#instrumented(attempt);
    let best: { attempt: Attempt; diagnostics: Diagnostic[] } | undefined;
    for (;;) {
      const compiled = await this.#compile(attempt, isChecked);
      if ("program" in compiled) {
        if (!isChecked && !isRecorded) this.#lastBuilt = { code, attempt };
        return { kind: "built", ...compiled };
      }
      const diagnostics = parse(compiled.errors, attempt.code);
      // The errors to show are the usual standard's, unless another came further.
      if (!best || attempt.standard === USUAL_STANDARD || reach(diagnostics) > reach(best.diagnostics)) {
        best = { attempt, diagnostics };
      }
      const next = remedy(attempt, diagnostics);
      if (!next) return refusal(code, best.attempt.code, best.diagnostics);
      attempt = next;
    }
  }

  async #instrumented(attempt: Attempt): Promise<Attempt> {
    const { code, sites, bulkLines } = instrument(
      (await this.#clang.preprocess(attempt.code, attempt.standard)) ?? attempt.code,
    );
    const settings = `#define LANDGRAB_SITES ${sites}\n#define LANDGRAB_BULK_LINES ${[0, ...bulkLines]}`;
    return { ...attempt, code, prelude: `${settings}\n${this.#recorderHeader}` };
  }

  #compile(attempt: Attempt, isChecked: boolean): Promise<Compiled> {
    const { code, standard, hasLibrary } = attempt;
    const definitions = [
      attempt.prelude ?? "",
      ...(/\bcatch\b/.test(masked(code)) ? ["#define LANDGRAB_CATCHES"] : []),
      ...(isChecked ? [`#define LANDGRAB_DECREMENTS ${decrements(code)}`] : []),
    ];
    const flags = [
      `-std=${standard}`,
      ...(hasLibrary ? ["-include-pch", `/${PRECOMPILED}`] : []),
      ...(isChecked ? [`-fsanitize=${CHECKS}`, `-fsanitize-recover=${CHECKS}`] : []),
      ...INTERRUPTIBLE,
    ];
    return this.#clang.build({ [MAIN_FILE]: [...definitions, mainFile(attempt)].join("\n"), [SOURCE]: code }, flags);
  }
}
