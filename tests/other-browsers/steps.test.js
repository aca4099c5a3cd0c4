// One short visit, in Firefox and in WebKit. Each step goes on from the one before.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { decode } from "modern-gif";
import { findFirefox, findWebKit } from "../../scripts/lib/other-browsers.js";
import { serve } from "../../scripts/lib/serve.js";
import { coresInUse, startFirefox, startWebKit } from "./drivers.js";
import { eventually, Tab } from "./tab.js";

const INFLUENCE = "1\n2\n3\n! . .\n . . .\n  . . @\n";
const KILANI = "3 3 2\n1 1\n1..\n...\n..2\n";
const [RIGHT_ARROW, ESCAPE] = ["\uE014", "\uE00C"];
const COMPILING = { timeout: 240_000 };

const boardText = (tab) => tab.run(() => document.querySelector("[aria-label='Board input']").value);
const picture = (tab) => tab.run(() => document.querySelector("canvas:not([data-animating])")?.toDataURL() ?? null);

/** Walls make even so small a board too slow for the page's own thread. One piece holds all but the wall. */
async function solveInWorker(tab) {
  const before = await tab.run(() => window.seen.workerReplies);
  await tab.paste(`1\n2\n60\n!X${".".repeat(58)}\n${`${".".repeat(60)}\n`.repeat(59)}`);
  await eventually(() => tab.answer()).toMatch(/^DATA SET #1\n3599\n\d+\n$/);
  assert.ok((await tab.run(() => window.seen.workerReplies)) > before);
}

async function verdictOn(tab, code) {
  await tab.paste(code);
  await eventually(() => tab.text("[aria-label='My solution']")).toBe(code.replaceAll("\n", ""));
  await tab.click("Test");
  const verdict = () => tab.text("[aria-label=Verdict]");
  await eventually(verdict, COMPILING).not.toBe("");
  return verdict();
}

const STEPS = {
  async "a pasted board is solved"({ tab, site }) {
    await tab.open(site);
    await tab.paste(INFLUENCE);
    await eventually(() => tab.answer()).toBe("DATA SET #1\n6\n6\n");
  },

  async "a click places a piece"({ tab }) {
    await tab.click("Board");
    await eventually(() => boardText(tab)).toBe(INFLUENCE.replace(". . .", ". ! ."));
  },

  async "a button and a key step, and the picture follows"({ tab }) {
    await tab.paste(KILANI);
    await eventually(() => tab.answer()).toBe("6 3\n");
    await tab.click("Next");
    await eventually(() => tab.text(".story")).toContain("Round 1 of 2");
    await eventually(() => picture(tab)).not.toBeNull();
    const before = await picture(tab);
    await tab.press(RIGHT_ARROW);
    await eventually(() => tab.text(".story")).toContain("Round 2 of 2");
    await eventually(async () => [before, null].includes(await picture(tab))).toBe(false);
    await tab.click("Previous");
    await eventually(() => tab.text(".story")).toContain("Round 1 of 2");
  },

  async "Escape folds a menu"({ tab }) {
    await tab.click("Export");
    await eventually(() => tab.text(".menu-list")).toContain("Board as text");
    await tab.press(ESCAPE);
    await eventually(() => tab.text(".menu-list")).toBe("");
  },

  async "text, a picture and an animation are exported"({ tab }) {
    assert.equal((await tab.exported("Board as text")).toString(), KILANI);
    assert.equal((await tab.exported("Picture (PNG)")).toString("latin1", 1, 4), "PNG");
    assert.equal(decode(new Uint8Array(await tab.exported("Animation (GIF)"))).frames.length, 3);
  },

  async "a link is copied"(visit) {
    await visit.tab.click("Copy link");
    await eventually(() => visit.tab.text("body")).toContain("Link copied.");
    visit.link = await visit.tab.clipboard();
    assert.ok(visit.link.startsWith(`${visit.site}#v1=`), visit.link);
  },

  async "a reload finds the work in the database"({ tab }) {
    await tab.paste("1 4 2\n2 1\n1..2\n");
    await eventually(() => tab.answer()).toBe("3 1\n");
    const saved = () =>
      new Promise((resolve) => {
        indexedDB.open("landgrab-work").onsuccess = ({ target: { result: database } }) => {
          const request = database
            .transaction("work")
            .objectStore("work")
            .get(sessionStorage["landgrab:record"] ?? "");
          request.onsuccess = () => resolve(request.result?.work.kilani.text ?? "");
        };
      });
    await eventually(() => tab.run(saved)).toContain("1..2");
    // Without the second copy that a closing page leaves in session storage.
    await tab.run(() => addEventListener("pagehide", () => sessionStorage.removeItem("landgrab:handover")));
    await tab.reload();
    await eventually(() => tab.answer()).toBe("3 1\n");
  },

  "the worker solves a slow board": ({ tab }) => solveInWorker(tab),

  async "the link opens its board and moment"({ tab, link }) {
    await tab.open(link);
    await eventually(() => tab.answer()).toBe("6 3\n");
    await eventually(() => tab.text(".story")).toContain("Round 1 of 2");
  },

  async "Python and C++ are tested, and an endless loop is ended"({ tab, folder }) {
    await tab.click("Test my solution");
    assert.match(await verdictOn(tab, 'import sys\nprint("py", 6 * 7)\n'), /^Wrong answer/);
    assert.equal(await tab.text("[aria-label='Your output']"), "py 42\n");
    assert.match(
      await verdictOn(tab, "#include <cstdio>\nint main() { for (volatile int n = 0;;) n = 1; }\n"),
      /^Hang/,
    );
    if (process.platform === "linux") await eventually(() => coresInUse(folder)).toBeLessThan(0.1);
    await tab.click("Analyse");
  },

  async "the page as one file opens from a disk, and has its worker"({ tab, folder }) {
    const file = path.join(folder, "exported.html");
    writeFileSync(file, await tab.exported("This page as one file (HTML)"));
    await tab.open(pathToFileURL(file).href);
    await eventually(() => tab.answer()).toBe("6 3\n");
    await solveInWorker(tab);
  },
};

// The browsers are in process groups of their own, which only the exit handlers reach.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

for (const [name, program, start] of [
  ["Firefox", findFirefox(), startFirefox],
  ["WebKit", findWebKit(), startWebKit],
]) {
  const skip = !program && `skipped, as ${name} was not found and could not be installed`;
  test(name, { skip, timeout: 600_000 }, async (context) => {
    const server = await serve("dist");
    const folder = mkdtempSync(path.join(os.tmpdir(), "landgrab-"));
    let endBrowser;
    context.after(async () => {
      server.close();
      await endBrowser?.();
      rmSync(folder, { recursive: true, force: true, maxRetries: 20 });
    });
    const tab = new Tab(
      await start(program, folder, (end) => {
        endBrowser = end;
      }),
    );
    const visit = { tab, site: server.address, folder };
    for (const [title, step] of Object.entries(STEPS)) {
      let hasPassed = false;
      await context.test(title, async () => {
        await step(visit);
        assert.deepEqual(await tab.run(() => window.seen.errors), []);
        hasPassed = true;
      });
      if (!hasPassed) break;
    }
  });
}
