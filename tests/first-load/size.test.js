import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { LIMIT_KILOBYTES, measureFirstLoad } from "../../benches/first-load.js";

test(`the first load is at most ${LIMIT_KILOBYTES} KB`, async (t) => {
  const { kilobytes, files } = await measureFirstLoad("dist");
  t.diagnostic(`${kilobytes} KB in ${files} files`);
  assert.ok(kilobytes <= LIMIT_KILOBYTES, `it is ${kilobytes} KB`);
});

test("the measure counts what a script fetches, compressed, and leaves out fonts", async (t) => {
  const folder = mkdtempSync(path.join(os.tmpdir(), "landgrab-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    "index.html": `<link rel="icon" href="data:,">
      <style>@font-face { font-family: own; src: url(own.woff2) } output { font-family: own }</style>
      <output aria-label="Answer">1</output>
      <script>for (const name of ["noise", "zeros"]) fetch(name).then((response) => response.blob())</script>`,
    "own.woff2": randomBytes(100_000),
    noise: randomBytes(450_000),
    zeros: Buffer.alloc(100_000),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(path.join(folder, name), bytes);
  const { kilobytes } = await measureFirstLoad(folder);
  assert.ok(kilobytes > 450 && kilobytes < 452, `it is ${kilobytes} KB`);
});
