// Firefox and WebKit, for a short run beside Chromium's. A browser that cannot be had is skipped.

import { existsSync } from "node:fs";
import path from "node:path";
import { installWithApt } from "./setup.js";
import { ask, findOnPath } from "./shell.js";

export function findFirefox() {
  const usualPlaces = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    path.join(process.env.ProgramFiles ?? "/", "Mozilla Firefox", "firefox.exe"),
  ];
  const files = [...["firefox-esr", "firefox"].map(findOnPath), ...usualPlaces.filter(existsSync)];
  // Ubuntu's is a stub for a snap, which cannot read the tests' temporary folder.
  const isConfined = (/** @type {string} */ file) =>
    existsSync("/snap/bin/firefox") && path.basename(file) === "firefox";
  return files.find((file) => file && !isConfined(file) && ask(file, ["--version"]));
}

/** The driver of WebKitGTK, which has no headless mode and so needs a virtual screen. */
export function findWebKit() {
  return ["xvfb-run", "xauth"].every(findOnPath) ? findOnPath("WebKitWebDriver") : undefined;
}

/** The packages are optional because these are Debian's names, which another system with apt may lack. */
export function setUpOtherBrowsers() {
  if (!findFirefox()) installWithApt("Firefox", ["firefox-esr"], { isOptional: true });
  if (!findWebKit()) installWithApt("WebKit", ["webkit2gtk-driver", "xvfb", "xauth"], { isOptional: true });
}
