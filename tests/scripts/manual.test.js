// The manual's links and the paths that it names lead somewhere, and its version is the packages'.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";
import { root } from "../../scripts/lib/shell.js";

const read = (file) => readFileSync(path.resolve(root, file), "utf8");
const found = (file, pattern) => [...read(file).matchAll(pattern)].map(([, part]) => part);
const DOCS = readdirSync(path.join(root, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS.map((name) => `docs/${name}`)];

function anchorsOf(file) {
  const headings = found(file, /^#+ (.*)/gm).map((heading) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

test("every link to a page leads to it and to its heading", () => {
  for (const page of PAGES) {
    for (const link of found(page, /\]\(([^):]+\.md(?:#[^)]*)?|#[^)]+)\)/g)) {
      const [name, anchor] = link.split("#");
      const file = name ? path.resolve(root, path.dirname(page), name) : page;
      assert.ok(anchor ? anchorsOf(file).includes(anchor) : existsSync(file), `${page}: ${link}`);
    }
  }
});

test("every path in the sources exists", () => {
  for (const page of PAGES) {
    for (const name of found(page, /`((?:benches|crates|js|scripts|src|tests|www)\/[\w./-]*)`/g))
      assert.ok(existsSync(path.join(root, name.replace("GAME", "kilani"))), `${page}: ${name}`);
  }
});

test("the packages and the manual have the changelog's latest version", () => {
  const [latest] = found("CHANGELOG.md", /^## ([\d.]+)/gm);
  assert.equal(JSON.parse(read("package.json")).version, latest);
  assert.equal(found("Cargo.toml", /^version = "(.*)"/gm)[0], latest);
  assert.deepEqual(found("docs/libraries.md", /landgrab-([\d.]+)\.tgz/g), [latest]);
});
