import assert from "node:assert/strict";
import { test } from "node:test";
import { filesIn } from "../../scripts/lib/compile.js";
import { crateNotices, formatNotices, packageNotices } from "../../scripts/lib/notices.js";

test("the page's notices cover what it imports, what that depends on, the font and the crates, but no build tool", () => {
  const crates = crateNotices("wasm32-unknown-unknown", ["--package=landgrab-search-judge"]);
  const text = formatNotices([...packageNotices(filesIn(["www"])), ...crates]);
  const names = ["preact", "@codemirror/view", "style-mod", "valibot", "idb-keyval", "wasm-bindgen", "memchr"];
  for (const name of names) assert.match(text, new RegExp(`^${name} \\d`, "m"));
  assert.match(text, /The Inter Project Authors/);
  assert.doesNotMatch(text, /^(typescript|clap|proptest|landgrab\S*) \d/m);
});

test("a licence that is missing or unknown fails the build", () => {
  const format = (licence) => formatNotices([{ name: "some-crate 1.0", licence, text: "" }]);
  for (const licence of [undefined, "GPL-3.0", "MIT AND GPL-3.0"]) {
    assert.throws(() => format(licence), /some-crate 1.0 has no known licence/);
  }
  for (const licence of ["GPL-3.0 OR MIT", "Apache-2.0/MIT", "(MIT OR Apache-2.0) AND Unicode-3.0"]) {
    assert.match(format(licence), /some-crate/);
  }
});
