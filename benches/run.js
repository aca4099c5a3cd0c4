// Runs the benchmarks, and prints one Markdown table.

import { parseArgs } from "node:util";
import { buildSite, compileLibrary } from "../scripts/lib/compile.js";
import { setUpPackages, setUpRust } from "../scripts/lib/setup.js";
import { stage, stop } from "../scripts/lib/shell.js";
import { growth, search } from "./in-process.js";
import { compileNative } from "./native.js";
import { influence, kilani } from "./processes.js";
import { printTable } from "./table.js";

/** @import { Row } from "./table.js" */

/**
 * Those for the web are loaded late, as they import packages that may not be installed yet.
 * @type {Record<string, { isWeb?: true, measure: (peers: string[]) => Row[] | Promise<Row[]> }>}
 */
const SECTIONS = {
  influence: { measure: influence },
  kilani: { measure: kilani },
  growth: { measure: growth },
  search: { measure: search },
  wasm: { isWeb: true, measure: async () => (await import("./wasm.js")).wasm() },
  paste: { isWeb: true, measure: async () => (await import("./paste.js")).paste() },
  clicks: { isWeb: true, measure: async () => (await import("./clicks.js")).clicks() },
  frames: { isWeb: true, measure: async () => (await import("./frames.js")).frames() },
  solution: { isWeb: true, measure: async () => (await import("./solution.js")).secondTest() },
  load: { isWeb: true, measure: async () => (await import("./first-load.js")).firstLoad() },
};

const USAGE = `Usage: npm run bench -- [SECTION...] [--peer COMMAND]... [--no-build]

Sections: ${Object.keys(SECTIONS).join(", ")} (default: all)
  --peer COMMAND  A Kilani solver that reads standard input, to compare with besides the plain queue
  --no-build      Measure what is already built`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { peer: { type: "string", multiple: true }, "no-build": { type: "boolean" }, help: { type: "boolean" } },
    });
  } catch (error) {
    return stop(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

const { values: options, positionals: names } = readArguments();
if (options.help) {
  console.log(USAGE);
  process.exit();
}
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) stop(`There is no section "${unknown}".\n\n${USAGE}`);
const sections = Object.entries(SECTIONS).filter(([name]) => names.length === 0 || names.includes(name));

if (!options["no-build"]) {
  setUpRust();
  compileNative();
  if (sections.some(([, { isWeb }]) => isWeb)) {
    setUpPackages();
    buildSite("wasm");
  }
  if (sections.some(([name]) => name === "wasm")) compileLibrary("wasm");
}

const rows = [];
for (const [name, { measure }] of sections) {
  stage(`Measuring: ${name}`);
  rows.push(...(await measure(options.peer ?? [])));
}
printTable(rows);
