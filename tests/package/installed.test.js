// The packed package, as a project that has installed it sees it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium, expect } from "@playwright/test";
import webpack from "webpack";
import { installPackedModule } from "../../scripts/lib/installs.js";
import { serve } from "../../scripts/lib/serve.js";
import { setUpBrowser } from "../../scripts/lib/setup.js";
import { root } from "../../scripts/lib/shell.js";
import { readCase } from "./cases.js";

const RESULTS = ["5 2\n", "2 rounds", "1,1 to 2,2", "refused at 3:1", "plays 1", "1\n2\n1 3\n. . .\n"];

const project = installPackedModule();
const inProject = createRequire(path.join(project, "main.ts"));
copyFileSync(new URL("consumer/main.ts", import.meta.url), path.join(project, "main.ts"));

setUpBrowser();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** @param {string[]} args */
function node(args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/**
 * Bundles the user's program with no settings for the package's sake.
 * @param {"web" | "node"} target
 */
async function bundle(target) {
  const folder = path.join(project, target);
  const compiler = webpack({
    mode: "production",
    context: project,
    entry: "./main.ts",
    target,
    performance: false,
    output: { path: folder, filename: "[name].cjs", library: { name: "app", type: "umd" }, globalObject: "this" },
    module: {
      rules: [
        {
          test: /\.ts$/,
          loader: createRequire(import.meta.url).resolve("esbuild-loader"),
          options: { target: "es2022" },
        },
      ],
    },
  });
  const stats = await promisify(compiler.run.bind(compiler))();
  assert.equal(stats?.toString("errors-warnings"), "webpack compiled successfully");
  return folder;
}

test("the types compile in a strict project with neither the DOM's types nor Node's", () => {
  const tsc = path.join(root, "node_modules/typescript/bin/tsc");
  const strict = ["--strict", "--noUncheckedIndexedAccess", "--exactOptionalPropertyTypes", "--noEmit"];
  for (const module of ["nodenext", "preserve"]) {
    node([tsc, "main.ts", ...strict, "--lib", "es2022", "--target", "es2022", "--module", module]);
  }
});

test("the package exports what its types declare, and nothing else", async () => {
  const types = readFileSync(path.join(project, "node_modules/landgrab/js/types.d.ts"), "utf8");
  const declared = [...types.matchAll(/^export (?:(default)|(?:function|const|class) (\w+))/gm)];
  const exported = Object.keys(await import(pathToFileURL(inProject.resolve("landgrab")).href));
  assert.deepEqual(exported, declared.map((match) => match[1] ?? match[2]).sort());
});

test("the generated bindings cannot be imported", () => {
  for (const file of ["build/library/landgrab_library.js", "build/library/base64.js", "js/landgrab.js"]) {
    assert.throws(() => inProject.resolve(`landgrab/${file}`), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
  }
});

test("a webpack bundle works in Node", async () => {
  const { results } = await inProject(path.join(await bundle("node"), "main.cjs"));
  assert.deepEqual(results, RESULTS);
});

test("a webpack bundle works in a browser", async (context) => {
  const folder = await bundle("web");
  writeFileSync(path.join(folder, "index.html"), '<!doctype html><script src="main.cjs"></script>');
  const { address, close } = await serve(folder);
  context.after(close);
  const page = await browser.newPage();
  await page.goto(address);
  assert.deepEqual(await page.evaluate("app.then(({ results }) => results)"), RESULTS);
});

test("the one-file page opens a link from where it was installed", async () => {
  const page = await browser.newPage({ offline: true });
  const { default: init, link, parse } = await import(pathToFileURL(inProject.resolve("landgrab")).href);
  await init();
  const { boards } = parse(readCase("answers/kilani-sample-2.in"));
  await page.goto(link(boards, pathToFileURL(inProject.resolve("landgrab/landgrab.html")).href));
  await expect(page.getByRole("status", { name: "Answer" })).toHaveText(readCase("answers/kilani-sample-2.out"));
});

test("the manual's examples print what their comments say", () => {
  const manual = readFileSync(path.join(root, "docs/libraries.md"), "utf8");
  const program = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code).join("");
  const comments = [...program.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, comment]) => comment);
  assert.notEqual(comments.length, 0);
  assert.deepEqual(node(["--input-type=module", "--eval", program]).split("\n").filter(Boolean), comments);
});
