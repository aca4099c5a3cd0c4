import "../ui/base.css";
import "../ui/controls.css";
import "./layout.css";
import "../board/board.css";
import "../ui/panels.css";
import "../ui/dialogs.css";
import { render } from "preact";
import { listenToKeys } from "../board/keys";
import { EMBED_QUERY, embed, isEmbedded } from "../document/embedding";
import { createEngine } from "../engine/browser";
import type { State } from "../store/state";
import { createStore } from "../store/store";
import { watchMedia } from "../ui/media";
import { createPage, PageContext, startUpsOf } from "../ui/page";
import { App } from "./App";
import { browserClock } from "./clock";
import { FEATURES } from "./features";
import { openHelp } from "./open-help";
// These override the features' own styles, so they come last.
import "./phone.css";
import "./embed.css";

/** `?embed` shows only the board and its controls, and `?embed&answer=hidden` starts with the answer hidden. */
function embedIfAsked(state: State): State {
  const query = new URLSearchParams(location.search);
  return query.has(EMBED_QUERY) ? embed(state, { isAnswerHidden: query.get("answer") === "hidden" }) : state;
}

const store = createStore({ engine: createEngine(), clock: browserClock }, [...FEATURES, embedIfAsked]);
const page = createPage(store, watchMedia(isEmbedded(store.state())));

for (const startUp of startUpsOf(store.state())) startUp(page);
listenToKeys(page, openHelp);
render(
  <PageContext.Provider value={page}>
    <App />
  </PageContext.Provider>,
  document.getElementById("app") ?? document.body,
);
