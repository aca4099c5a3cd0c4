// Makes a program call `recorder.h` at each `a[i][j]`, statement and variable. Text is only put in, and no line moves.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";
import type { How } from "./recorder";
import { masked } from "./source";

const MAX_RANK = 4;
const LOOPS = ["ForStatement", "ForRangeLoop", "WhileStatement", "DoStatement"];
/** What stands in these is not evaluated when the program runs. */
const UNEVALUATED = [
  "SizeofExpression",
  "Decltype",
  "TemplateArgumentList",
  "ArrayDeclarator",
  "StaticAssertDeclaration",
];
/** A statement that clears, copies or makes a whole array. One of the groups is the array's name. */
const BULK =
  /\b(?:memset|memcpy|fill|fill_n)\s*\(\s*(?:(\w+)\s*[,.]|&\s*(\w+)(?:\[0\])+\s*,)|\b(\w+)\s*\.\s*assign\b|>\s*>\s*(\w+)\s*[(=]/g;
const PLAIN_NAME = /^\w+((\.|->|::)\w+)*$/;

interface Variable {
  name: string;
  isReference: boolean;
  /** Where it can be seen. */
  from: number;
  to: number;
  /** Such as `cell.first`. */
  fields: Set<string>;
}

/** `code` has been through the preprocessor. Gives too how many sites it has, and the lines that fill whole arrays. */
export function instrument(code: string): { code: string; sites: number; bulkLines: number[] } {
  return new Instrumenter(code).result();
}

/** The same length, with other spellings for what the parser does not know. */
function parsable(code: string): string {
  const words: Record<string, string> = { and: "&& ", or: "||", not: "!  ", xor: "^  " };
  return masked(code)
    .replace(/§+/g, (literal) => "0".padEnd(literal.length))
    .replace(/^#.*/gm, (directive) => " ".repeat(directive.length))
    .replace(/\b(and|or|not|xor)\b/g, (word) => words[word] ?? word)
    .replace(/(\[\s*)\{([^{};]*)\}(?=\s*\])/g, "$1($2)")
    .replace(/(=\s*)\{\}(?=\s*[,)])/g, "$10 ");
}

function children(node: SyntaxNode): SyntaxNode[] {
  const all = [];
  for (let child = node.firstChild; child; child = child.nextSibling) all.push(child);
  return all;
}

const isStatement = ({ name }: SyntaxNode) => /Statement$|^ForRangeLoop$|^Declaration$/.test(name);

class Instrumenter {
  readonly #code: string;
  readonly #text: string;
  /** At one offset, they stay in the order in which they were put. */
  readonly #insertions: { offset: number; text: () => string }[] = [];
  readonly #variables: Variable[] = [];
  readonly #arrays = new Set<string>();
  readonly #lineStarts: number[];
  /** Each `goto`, and its label. */
  readonly #jumps: { from: number; to: number }[];
  #sites = 0;

  constructor(code: string) {
    this.#code = code;
    this.#text = parsable(code);
    this.#lineStarts = [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)];
    this.#jumps = [...this.#text.matchAll(/\bgoto\s+(\w+)/g)].flatMap(({ index: from, 1: label }) =>
      Array.from(this.#text.matchAll(new RegExp(`\\b${label}\\s*:(?!:)`, "g")), ({ index: to }) => ({ from, to })),
    );
  }

  result() {
    const top = parser.parse(this.#text).topNode;
    for (const node of children(top)) {
      this.#visit(node, false);
      const isVariable = node.name === "Declaration" && !node.getChild("const");
      if (isVariable) this.#declare(node.to, top.to, [node], false);
    }
    this.#findFields();
    let code = "";
    let done = 0;
    for (const { offset, text } of this.#insertions.sort((a, b) => a.offset - b.offset)) {
      code += this.#code.slice(done, offset) + text();
      done = offset;
    }
    const bulk = [...this.#text.matchAll(BULK)].filter((names) => names.some((name) => this.#arrays.has(name)));
    const bulkLines = bulk.map(({ index }) => this.#line({ from: index }));
    return { code: code + this.#code.slice(done), sites: this.#sites + 1, bulkLines };
  }

  #visit(node: SyntaxNode, isInFunction: boolean): void {
    if (UNEVALUATED.includes(node.name) || node.getChild("constexpr")) return;
    if (isInFunction && node.name === "SubscriptExpression" && this.#access(node)) return;
    const isFunction = node.name === "FunctionDefinition" || node.name === "LambdaExpression";
    const isBlock = isInFunction && ["CompoundStatement", "CaseStatement", "LabeledStatement"].includes(node.name);
    const hasBodies = isInFunction && (node.name === "IfStatement" || LOOPS.includes(node.name));
    const site = LOOPS.includes(node.name) && isInFunction ? this.#sites++ : undefined;
    // The braces keep the two one statement.
    if (site !== undefined && this.#isWhole(node))
      this.#put(node.from, `{__landgrab::on_loop(${site},${this.#line(node)});`);
    for (const child of children(node)) {
      const isBody =
        hasBodies &&
        isStatement(child) &&
        [")", "ConditionClause", "else", "do"].includes(child.prevSibling?.name ?? "");
      if (isFunction && child.name === "CompoundStatement") {
        this.#declare(child.from + 1, child.to, parametersOf(node), false);
        this.#visit(child, true);
      } else if (isBody && this.#isWhole(child)) this.#body(node, child, site);
      else if (isBlock && isStatement(child) && this.#isWhole(child)) this.#statement(child, node);
      else this.#visit(child, isInFunction && node.name !== "FieldDeclaration");
    }
    if (site !== undefined && this.#isWhole(node)) this.#put(node.to, "}");
  }

  #body(owner: SyntaxNode, body: SyntaxNode, loop: number | undefined): void {
    this.#put(body.from, loop === undefined ? "{" : `{__landgrab::on_pass(${loop});`);
    const head = owner.name === "ForRangeLoop" ? [owner] : owner.getChildren("Declaration");
    this.#declare(body.from, body.to, head, false);
    this.#statement(body, undefined);
    this.#put(body.to, "}");
  }

  #statement(node: SyntaxNode, block: SyntaxNode | undefined): void {
    if (!["CompoundStatement", "CaseStatement", "LabeledStatement"].includes(node.name)) {
      this.#put(node.from, `__landgrab::on_statement(${this.#sites++},${this.#line(node)});`);
    }
    this.#visit(node, true);
    if (node.name === "ExpressionStatement" || node.name === "Declaration") {
      for (const [, ...names] of this.#text.slice(node.from, node.to).matchAll(BULK))
        this.#put(node.to, `__landgrab::host_forget("${names.join("")}");`);
    }
    if (node.name !== "Declaration" || block?.name !== "CompoundStatement") return;
    // No jump may pass a variable that has a destructor.
    const isInScope = (offset: number) => node.to <= offset && offset < block.to;
    const isPassed = this.#jumps.some(({ from, to }) => isInScope(to) && !isInScope(from));
    if (!isPassed) this.#declare(node.to, block.to, [node], true);
  }

  /** Whether the parser found both ends of a statement. */
  #isWhole(node: SyntaxNode): boolean {
    const before = this.#text.slice(Math.max(0, node.from - 400), node.from).trimEnd();
    return /(^|[;{}):]|\belse|\bdo)$/.test(before) && /[;}]/.test(this.#text[node.to - 1] ?? "");
  }

  /** Gives false if `node` has too few or too many indices. */
  #access(node: SyntaxNode): boolean {
    const indices: SyntaxNode[] = [];
    let array = node;
    for (; array.name === "SubscriptExpression" && array.firstChild; array = array.firstChild) {
      indices.unshift(...children(array).slice(2, -1));
    }
    const key = indices.length === 1 ? partsOfKey(indices[0], this.#source(indices[0]?.firstChild)) : [];
    const parts = key.length > 0 ? key : indices;
    const name = this.#source(array);
    if (parts.length < 2 || parts.length > MAX_RANK || !PLAIN_NAME.test(name) || name.length > 40) return false;

    this.#arrays.add(name);
    let element = node;
    while (element.parent?.name === "FieldExpression" && !isCalled(element.parent)) element = element.parent;
    const field = this.#text.slice(node.to, element.to).replace(/\s/g, "");
    const label = `${this.#line(node)} ${name}${key.length > 0 ? "[,]" : field && "[]"}${field}`;
    const { how, isLent } = this.#useOf(element);
    const site = this.#sites++;
    this.#put(node.from, `__landgrab::on_access<${parts.length}>(${site},"${label}",'${how}',`);
    for (const [place, part] of parts.entries()) {
      this.#put(part.from, `__landgrab::on_index(${site},${place},(`);
      this.#visit(part, true);
      this.#put(part.to, "))");
    }
    this.#put(
      element.to,
      `,${key.length > 0 ? 0 : `__landgrab::whole_of(${name})`}${isLent ? ",__landgrab::lend()" : ""})`,
    );
    return true;
  }

  #useOf(element: SyntaxNode): { how: How; isLent: boolean } {
    let node = element;
    while (node.parent?.name === "ParenthesizedExpression") node = node.parent;
    const parent = node.parent ?? node;
    const before = this.#text.slice(parent.from, node.from).trim();
    const isAssigned = parent.name === "UpdateExpression" || (parent.name === "AssignmentExpression" && !before);
    if (isAssigned) return { how: "w", isLent: false };
    const isScanned = before === "&" && /scanf/.test(this.#source(parent.parent?.prevSibling));
    if (isScanned || /^(std::)?cin\b.*>>$/s.test(before)) return { how: "f", isLent: true };
    return { how: "r", isLent: parent.name === "ArgumentList" || before === "&" };
  }

  /** Registers, at `from`, the variables that `declarations` name. */
  #declare(from: number, to: number, declarations: SyntaxNode[], isLocal: boolean): void {
    const usable = declarations.filter(
      (node) => !node.getChild("extern") && !node.getChild("constexpr") && !node.getChild("⚠"),
    );
    for (const declarator of usable.flatMap(declaratorsOf)) {
      for (const { node, isReference } of namesIn(declarator, isLocal)) {
        const variable = { name: this.#source(node), isReference, from, to, fields: new Set<string>() };
        this.#variables.push(variable);
        const site = this.#sites++;
        const register = (path: string, index: number) =>
          `__landgrab::Variable __landgrab_${site}_${index}("${path}",${reached(variable.name, path)},${isReference});`;
        this.#insertions.push({ offset: from, text: () => [variable.name, ...variable.fields].map(register).join("") });
      }
    }
  }

  /** A field is worth showing if the program uses it. */
  #findFields(): void {
    for (const { index, 0: path, 1: root } of this.#text.matchAll(
      /(?<![\w.]|->|::)([A-Za-z_]\w*)(?:\s*\.\s*\w+\b(?!\s*\())+/g,
    )) {
      const seen = this.#variables.filter(({ name, from, to }) => name === root && from <= index && index < to);
      const innermost = seen.sort((a, b) => b.from - a.from)[0];
      if (path.length <= 40) innermost?.fields.add(path.replace(/\s/g, ""));
    }
  }

  #put(offset: number, text: string): void {
    this.#insertions.push({ offset, text: () => text });
  }

  #source(node: SyntaxNode | null | undefined): string {
    return node ? this.#text.slice(node.from, node.to).replace(/\s/g, "") : "";
  }

  #line(node: { from: number }): number {
    return this.#lineStarts.findLastIndex((start) => start <= node.from) + 1;
  }
}

/** A field is asked for in a way that may fail, since the name that it was seen with may have been another variable's. */
function reached(name: string, path: string): string {
  const address = `&__landgrab_whole${path.slice(name.length)}`;
  const pick = `[](auto &__landgrab_whole)->decltype(${address}){return ${address};}`;
  return path === name ? name : `__landgrab::field_of(${name},${pick},0)`;
}

function isCalled(node: SyntaxNode): boolean {
  return node.parent?.name === "CallExpression" && node.parent.from === node.from;
}

/** The row and the column of a map's key, as in `owner[{r, c}]` or `owner[make_pair(r, c)]`. */
function partsOfKey(key: SyntaxNode | undefined, callee: string): SyntaxNode[] {
  const list = /^(std::)?make_pair$/.test(callee) ? key?.getChild("ArgumentList") : key?.getChild("CommaExpression");
  const parts = list ? children(list).filter(({ name }) => !"(,)".includes(name)) : [];
  return parts.length === 2 && parts[1]?.name !== "CommaExpression" ? parts : [];
}

function parametersOf(definition: SyntaxNode): SyntaxNode[] {
  const head = definition.getChild("FunctionDeclarator") ?? definition.getChild("AbstractFunctionDeclarator");
  const list = head?.getChild("ParameterList");
  return list ? children(list).filter(({ name }) => name.endsWith("ParameterDeclaration")) : [];
}

/** A range loop and a parameter have one, which an expression may follow. */
function declaratorsOf(declaration: SyntaxNode): SyntaxNode[] {
  const all = children(declaration).filter(({ name }) => /^Identifier$|Declarator$/.test(name));
  return declaration.name === "Declaration" ? all : all.slice(0, 1);
}

/** Arrays and pointers are left out. In a function, `Cell next(r, c)` only looks like a function's declaration. */
function namesIn(
  declarator: SyntaxNode,
  isLocal: boolean,
  isReference = false,
): { node: SyntaxNode; isReference: boolean }[] {
  const { name, firstChild } = declarator;
  if (name === "Identifier") return [{ node: declarator, isReference }];
  if (name === "StructuredBindingDeclarator")
    return declarator.getChildren("Identifier").map((node) => ({ node, isReference }));
  const wraps =
    name === "InitDeclarator" || name === "ReferenceDeclarator" || (name === "FunctionDeclarator" && isLocal);
  return wraps && firstChild ? namesIn(firstChild, isLocal, isReference || name === "ReferenceDeclarator") : [];
}
