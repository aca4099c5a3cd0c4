// Reading C++ as text.

export const SOURCE = "solution.cpp";

/** Raw strings, strings, characters and comments. The quote in `1'000` opens no character. */
export const LITERALS = /R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<!\d\w*)'(?:\\.|[^'\\\n])*'|\/\/[^\n]*|\/\*.*?\*\//gs;

/** The code with its literals and comments blanked, so that a pattern meets only code. Nothing moves. */
export function masked(code: string): string {
  return code.replace(LITERALS, (text) => text.replace(/[^\n]/g, text.startsWith("/") ? " " : "§"));
}

/** From 1, with the column in bytes, as Clang counts. */
export interface Place {
  line: number;
  column: number;
}

const utf8 = (text: string) => new TextEncoder().encode(text);

export function placeOf(code: string, offset: number): Place {
  const lines = code.slice(0, offset).split("\n");
  return { line: lines.length, column: utf8(lines.at(-1) ?? "").length + 1 };
}

export function offsetOf(code: string, { line, column }: Place): number {
  const lines = code.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  return start + new TextDecoder().decode(utf8(lines[line - 1] ?? "").subarray(0, column - 1)).length;
}

export function includes(code: string, header: string): boolean {
  return new RegExp(`#\\s*include\\s*[<"](${header})[>"]`).test(code);
}
