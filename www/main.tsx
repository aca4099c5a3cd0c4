import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/panels.css";
import "./styles/dialogs.css";
import "./styles/phone.css";
import "./styles/embed.css";
import { render } from "preact";
import { handling, shortcutAction, watchHowFocusMoves } from "./board/shortcuts";
import { forgetOldSelections } from "./board/state";
import { keepChecking } from "./document/checking";
import { isEmbedded } from "./document/embedding";
import { followLinks, keepSaving, restoreWork } from "./document/session";
import { keepStudying } from "./document/studies";
import { keepThinking } from "./document/thinking";
import { keepPlaying } from "./document/timeline";
import { start } from "./engine/instance";
import { App } from "./panels/App";
import { keepPlayerColours } from "./panels/controls/players";
import { openHelp } from "./panels/dialogs/Dialog";
import { acceptBoardsAnywhere } from "./panels/text/intake";

function helpAction({ key, target }: KeyboardEvent) {
  return key === "?" && !(target instanceof HTMLTextAreaElement) ? openHelp : undefined;
}

async function main(): Promise<void> {
  void start();
  if (!isEmbedded) {
    await restoreWork();
    keepSaving();
  }
  keepPlayerColours();
  render(<App />, document.getElementById("app") ?? document.body);
  acceptBoardsAnywhere();
  watchHowFocusMoves();
  addEventListener(
    "keydown",
    handling((event) => helpAction(event) ?? shortcutAction(event)),
  );

  // A link goes first, so that the board which it replaces is never solved or shown.
  await followLinks();
  keepStudying();
  keepThinking();
  keepPlaying();
  keepChecking();
  forgetOldSelections();
}

void main();
