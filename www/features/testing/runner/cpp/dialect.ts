// Building a program that was written for GCC and its library, with Clang and libc++.

import type { Build, SandboxRequests } from "../protocol";
import { type Clang, PRECOMPILED, USUAL_STANDARD } from "./clang";

const SOURCE = "solution.cpp";

interface Attempt {
  code: string;
  standard: string;
  /** Whether the whole standard library is declared first, precompiled. That is several times quicker. */
  hasLibrary: boolean;
  /** Names of the library that the program uses for things of its own. */
  ownNames: string[];
}

const includes = (code: string, header: string) => new RegExp(`#\\s*include\\s*[<"](${header})[>"]`).test(code);
const includesAll = (code: string) => includes(code, "(bits/)?stdc\\+\\+\\.h");

const RENAMED = "__own_";

function mainFile({ code, hasLibrary, ownNames }: Attempt): string {
  const renamings = ownNames.map((name) => `#define ${name} ${RENAMED}${name}`);
  // The program's headers come before the renaming, which is not meant for them.
  const headers = hasLibrary || ownNames.length === 0 ? [] : (code.match(/^\s*#\s*include\s*<.*>/gm) ?? []);
  const first = ["#include <extensions.h>", "#include <support.h>", ...headers, ...renamings];
  return [...first, `#include "${SOURCE}"`, ""].join("\n");
}

/** Code that no judge needs as it is, and what stands in for it. No line moves. */
const SUBSTITUTES: [pattern: RegExp, replacement: string][] = [
  // Only Windows knows this, and Codeforces long asked for it.
  [/%I64(?=[diu])/g, "%ll"],
  // Many people's templates name these, though few programs use them.
  [/(#[ \t]*include[ \t]*)[<"](?:ext\/(?:pb_ds\/.*|rope|numeric)|bits\/extc\+\+\.h)[>"]/g, "$1<absent.h>"],
  [/#[ \t]*include[ \t]*[<"]\w*intrin\.h[>"]/g, ""],
];

/** An error that GCC would not give, the code that causes it, and code that means the same. No line moves. */
const REWRITES: [message: string, pattern: RegExp, replacement: string][] = [
  // Not `int`, which such programs often define as `long long`.
  ["error: a type specifier is required", /(^|[;}])(\s*)main(?=\s*\()/g, "$1$2signed main"],
  [
    "error: variable-sized object may not be initialized",
    /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g,
    "$1$2, *$1_zeroed = (decltype($1_zeroed))__builtin_memset($1, 0, sizeof $1)",
  ],
  ["error: .* 'uint'", /\buint\b/g, "unsigned"],
  // Only GCC's `sort` takes a comparison that could change its operands.
  ["note: .* method is not marked const", /(operator\s*<\s*\([^)]*\))(?!\s*const)/g, "$1 const"],
  ["note: .* would lose const qualifier", /(?<=operator\s*<\s*\((?:[^)]*,)?\s*)(?=\w+\s*&)(?!const)/g, "const "],
];

function rewritten(code: string, errors: string): string {
  const lines = code.split("\n");
  for (const [message, pattern, replacement] of REWRITES) {
    for (const [, line] of errors.matchAll(new RegExp(`${SOURCE}:(\\d+):\\d+: ${message}`, "g"))) {
      lines[Number(line) - 1] = lines[Number(line) - 1]?.replace(pattern, replacement) ?? "";
    }
  }
  return lines.join("\n");
}

/** Another standard takes several times as long to compile, so it is tried only for errors that call for it. */
const SIGNS_OF_20 = new RegExp(
  "<=>|'auto' not allowed in|(named|identifier|type name|namespace) '(consteval|constinit|concept|requires|" +
    "ranges|views|numbers|span|ssize|contains|starts_with|ends_with|erase|erase_if|midpoint|format|" +
    "popcount|bit_width|bit_ceil|count[lr]_zero|has_single_bit|integral|same_as)'",
);
const NAMES_SINCE_17 = /reference to '(size|data|empty|byte|gcd|lcm|clamp|sample|apply|visit|any|reduce)' is ambiguous/;

/** The program's own names that clash with the library here, but would not with GCC. */
function clashingNames({ code, ownNames }: Attempt, errors: string): string[] {
  const named = (pattern: RegExp) => Array.from(errors.matchAll(pattern), ([, name]) => name ?? "");
  // A program that does not include the header of `map` or `y1` may give that name to a variable.
  const declared = includesAll(code) ? [] : named(/error: \w+ (?:to|of) '(\w+)' (?:is ambiguous|as different kind)/g);
  const names = new Set([...declared, ...named(/symbol type mismatch: (\w+)/g)]);
  return [...names].filter((name) => !includes(code, name) && !name.startsWith(RENAMED) && !ownNames.includes(name));
}

/** Another attempt, if the errors are of a kind that a judge's GCC would not have given. */
function remedy(attempt: Attempt, errors: string): Attempt | undefined {
  const code = rewritten(attempt.code, errors);
  if (code !== attempt.code) return { ...attempt, code };
  const alone = { ...attempt, hasLibrary: false, ownNames: [] };
  const isUsual = attempt.standard === USUAL_STANDARD;
  if (isUsual && SIGNS_OF_20.test(errors)) return { ...alone, standard: "gnu++20" };
  const isAsWritten = !attempt.hasLibrary || includesAll(code);
  if (isUsual && isAsWritten && NAMES_SINCE_17.test(errors)) return { ...alone, standard: "gnu++14" };
  const names = clashingNames(attempt, errors);
  if (names.length > 0) return { ...attempt, ownNames: [...attempt.ownNames, ...names] };
  const clashes = /error: (.* is ambiguous|redefinition of|.* conflicts with|no (member|template) named '__own_)/;
  return !isAsWritten && clashes.test(errors) ? alone : undefined;
}

const LIMITS: [RegExp, string][] = [
  [/with exceptions disabled/, "C++ exceptions (try and throw) cannot run in this page."],
  [
    /'(ext|tr1|tr2|bits)\/[^']*' file not found|'_Find_(first|next)'|__gnu_(pbds|cxx)|undefined template 'std::char_traits</,
    "The program uses an extension of GCC's library, which this page lacks.",
  ],
  [
    /'(windows|conio)\.h' file not found|'(__m\d+\w*|_mm\w+)'|in asm|inline asm/,
    "The program uses code for one processor or system, which cannot run in this page.",
  ],
  [
    /'(setrlimit|getrlimit|rlimit)'|undefined symbol: fork\b/,
    "The program calls on the operating system, which a page cannot do.",
  ],
  [
    /maximum memory too small|No space left/,
    "The program's global arrays take over 1 GB, which is more than this page can give, or a judge would.",
  ],
];

export async function build(clang: Clang, { code, isChecked }: SandboxRequests["build"]): Promise<Build> {
  const portable = SUBSTITUTES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), code);
  let attempt: Attempt = { code: portable, standard: USUAL_STANDARD, hasLibrary: true, ownNames: [] };
  for (;;) {
    const flags = [
      `-std=${attempt.standard}`,
      ...(attempt.hasLibrary ? ["-include-pch", `/${PRECOMPILED}`] : []),
      ...(isChecked ? ["-fsanitize=array-bounds", "-DLANDGRAB_CHECKED"] : []),
    ];
    const compiled = await clang.build({ "main.cpp": mainFile(attempt), [SOURCE]: attempt.code }, flags);
    if ("program" in compiled) return { kind: "built", ...compiled };
    const errors = compiled.errors
      .replace(/^In file included from main\.cpp.*\n/gm, "")
      .replaceAll(`./${SOURCE}`, SOURCE);
    const complaints = errors.match(/error: .*/g)?.join("\n") ?? "";
    const reason = LIMITS.find(([pattern]) => pattern.test(complaints))?.[1];
    if (reason) return { kind: "beyond", reason };
    const next = remedy(attempt, errors);
    if (!next) return { kind: "uncompilable", errors: errors.replaceAll(RENAMED, "") };
    attempt = next;
  }
}
