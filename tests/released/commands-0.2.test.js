// Written against commit 9823fd0, with every option that it added to the command. Never edit it to make it pass.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import test, { after } from "node:test";
import { programIn, root } from "../../scripts/lib/shell.js";

const BINARY =
  process.env.LANDGRAB ?? programIn(path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug"), "landgrab");
const cwd = mkdtempSync(path.join(os.tmpdir(), "landgrab-"));
after(() => rmSync(cwd, { recursive: true }));

const KILANI = "2 4 2\n2 1\n1..2\n###.\n";
const INFLUENCE = "1\n2\n3\n. . .\n . . .\n  . . .\n";
const write = (name, text) => writeFileSync(path.join(cwd, name), text);
const read = (name) => readFileSync(path.join(cwd, name), "utf8");
const landgrab = (command, input = "") => spawnSync(BINARY, command.split(" "), { cwd, input, encoding: "utf8" });
const printed = (...run) => landgrab(...run).stdout;
const status = (...run) => landgrab(...run).status;

test("--board chooses among the inputs in a text", () => {
  write("two.md", [KILANI, INFLUENCE].map((input) => `A sample:\n\`\`\`\n${input}\`\`\`\n`).join(""));
  assert.equal(status("solve two.md"), 2);
  assert.equal(printed("solve two.md --board 1"), "3 2\n");
  assert.equal(status("check two.md - --board 1", "3 2"), 0);
  assert.equal(JSON.parse(printed("search two.md --board 2 --moves 2 --json")).move, "B2");
  assert.equal(printed("link two.md --board 1"), printed("link", KILANI));
});

test("check reads a verdict, and validate takes several files", () => {
  const verdict = (output) => `Input\n${KILANI}Output\n${output}\nAnswer\n3 2\n`;
  assert.deepEqual([status("check -", verdict("3 2")), status("check -", verdict("2 3"))], [0, 1]);
  write("valid.in", KILANI);
  write("titled.in", `Title\n${KILANI}`);
  write("bad.in", "?");
  const statuses = ["valid.in", "titled.in", "bad.in"].map((name) => status(`validate ${name} valid.in`));
  assert.deepEqual(statuses, [0, 1, 2]);
});

test("generate --suite writes inputs with their answers", () => {
  assert.equal(status("generate influence --suite suite --seed 2"), 0);
  const names = readdirSync(path.join(cwd, "suite")).filter((name) => name.endsWith(".in"));
  const inputs = names.map((name) => `suite/${name}`);
  assert.equal(status(`validate ${inputs.join(" ")}`), 0);
  for (const input of [inputs[0], inputs.at(-1)])
    assert.equal(read(input.replace(/in$/, "out")), printed(`solve ${input}`));
});

test("search has a perfect strength", () => {
  assert.equal(JSON.parse(printed("search --moves 2 --strength perfect --json", INFLUENCE)).move, "B2");
});

test("stress takes a source file and a memory limit, and reports in JSON", () => {
  write("wrong.js", "console.log(-1);");
  const memory = process.platform === "win32" ? "" : " --memory-limit 4000";
  const run = landgrab(`stress kilani --json --seed 3 --save bug.in --time-limit 60${memory} -- wrong.js`);
  const { verdict, rule, seed, saved, input, expected, actual, ...words } = JSON.parse(run.stdout);
  assert.deepEqual([run.status, verdict, rule, seed, saved], [1, "wrong-answer", "reads-input", 3, "bug.in"]);
  assert.deepEqual([input, expected.trim(), actual.trim()], [read(saved), printed("solve bug.in").trim(), "-1"]);
  for (const name of ["sentence", "hint", "message"]) assert.equal(typeof words[name], "string", name);
  for (const name of ["notes", "warnings"]) assert.ok(Array.isArray(words[name]), name);

  write("crash.js", "process.exit(3);");
  assert.equal(JSON.parse(printed("stress influence --json --time-limit 60 -- crash.js")).verdict, "crash");
});
