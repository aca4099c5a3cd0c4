// The notices of other people's code that a build carries. Cargo and npm's lock file say which code that is.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ask, root, stop } from "./shell.js";

/** Each of these asks for no more than a notice, and for MPL-2.0 the address of the source. */
const KNOWN_LICENCES = ["Apache-2.0", "BSD-3-Clause", "ISC", "MIT", "MPL-2.0", "OFL-1.1", "Unicode-3.0", "Zlib"];

/** @typedef {{ name: string, licence?: string, source?: string, text: string }} Notice */

/** @param {string} file */
const read = (file) => readFileSync(path.resolve(root, file), "utf8");

/** @param {string} folder */
function licenceTexts(folder) {
  const names = readdirSync(path.resolve(root, folder)).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  return names.map((name) => read(path.join(folder, name)).trim());
}

/** @param {string[]} args */
function askCargo(args) {
  return ask("cargo", [...args, "--locked"], { maxBuffer: 2 ** 26 }) ?? stop(`Failed: cargo ${args.join(" ")}`);
}

/**
 * The crates that are linked into a build, and Rust's own library.
 * @param {string} platform
 * @param {string[]} selection The arguments that tell cargo which packages are built.
 * @returns {Notice[]}
 */
export function crateNotices(platform, selection) {
  const tree = askCargo(["tree", ...selection, "--target", platform, "--edges=normal,no-proc-macro", "--prefix=none"]);
  const linked = tree.split(/\r?\n/);
  /** @type {{ packages: Record<"name" | "version" | "license" | "repository" | "manifest_path", string>[] }} */
  const { packages } = JSON.parse(askCargo(["metadata", "--format-version=1", "--filter-platform", platform]));
  const text = read("LICENSE").replace(/Copyright .*/, "Copyright (c) The Rust Project Contributors");
  // Our own crates are listed with their folders, so they do not match.
  const crates = packages.filter(({ name, version }) => linked.includes(`${name} v${version}`));
  return [
    { name: "Rust's standard library", licence: "MIT", source: "https://github.com/rust-lang/rust", text },
    ...crates.flatMap(({ name, version, license, repository, manifest_path }) =>
      noticesOf({ name: `${name} ${version}`, licence: license, source: repository }, path.dirname(manifest_path)),
    ),
  ];
}

/**
 * The npm packages that these sources import, all that those depend on, and webpack, which adds its loader.
 * @param {string[]} sources
 * @returns {Notice[]}
 */
export function packageNotices(sources) {
  /** @type {Record<string, { version: string, license?: string, dependencies?: object }>} */
  const locked = JSON.parse(read("package-lock.json")).packages;
  const imports = sources.flatMap((file) => [
    ...read(file).matchAll(/(?:from |import[ (]|url\()"((?:@.+?\/)?[\w-]+)/g),
  ]);
  const folders = new Set(imports.map(([, name]) => `node_modules/${name}`).filter((folder) => folder in locked));
  for (const folder of folders) {
    for (const name of Object.keys(locked[folder]?.dependencies ?? {})) {
      const nested = `${folder}/node_modules/${name}`;
      folders.add(nested in locked ? nested : `node_modules/${name}`);
    }
  }
  return [...folders, "node_modules/webpack"].sort().flatMap((folder) => {
    const { name, version, license, repository } = JSON.parse(read(`${folder}/package.json`));
    return noticesOf({ name: `${name} ${version}`, licence: license, source: repository?.url ?? repository }, folder);
  });
}

/**
 * @param {Omit<Notice, "text">} dependency
 * @param {string} folder
 */
function noticesOf(dependency, folder) {
  const texts = licenceTexts(folder);
  if (texts.length === 0) texts.push("The package has no file of its licence, which is the standard one of that name.");
  return texts.map((text) => ({ ...dependency, text }));
}

/** @param {Notice} notice */
function hasKnownLicence({ licence }) {
  const choices = (/** @type {string} */ part) => part.replace(/[()]/g, "").split(/ OR |\//);
  return licence?.split(" AND ").every((part) => choices(part).some((name) => KNOWN_LICENCES.includes(name)));
}

/**
 * Gives each text once, below all that it covers.
 * @param {Notice[]} notices
 */
export function formatNotices(notices) {
  const unknown = notices.find((notice) => !hasKnownLicence(notice));
  if (unknown) throw new Error(`${unknown.name} has no known licence: it gives ${unknown.licence ?? "none"}.`);
  const sections = [...new Set(notices.map(({ text }) => text))].map((text) => {
    const covered = notices.filter((notice) => notice.text === text);
    return `${covered.map(({ name, licence, source }) => `${name} (${licence}) ${source ?? ""}`).join("\n")}\n\n${text}`;
  });
  const own = `Landgrab\n\n${read("LICENSE")}\nLandgrab carries the work below, under these licences.`;
  return `${[own, ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}

/**
 * @param {string} file
 * @param {Notice[]} notices
 */
export function writeNotices(file, notices) {
  const place = path.resolve(root, file);
  mkdirSync(path.dirname(place), { recursive: true });
  // The mark tells a browser the encoding, which a static host may not.
  writeFileSync(place, `\uFEFF${formatNotices(notices)}`);
}
