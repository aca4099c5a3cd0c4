// Shell scripts that stand in for the programs that the build runs.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

export const HAS_NO_SHELL = process.platform === "win32";

/** An empty folder that is removed after the test. */
export function temporaryFolder(t) {
  const folder = mkdtempSync(path.join(os.tmpdir(), "landgrab-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeScript(folder, name, commands) {
  writeFileSync(path.join(folder, name), `#!/bin/sh\n${commands}\n`, { mode: 0o755 });
}
