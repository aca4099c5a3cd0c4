import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/panels.css";
import "./styles/play.css";
import "./styles/search.css";
import "./styles/dialogs.css";
import "./styles/phone.css";
import "./styles/embed.css";
import { render } from "preact";
import { listenToKeys } from "./board/keys";
import { createPage, PageContext } from "./board/page";
import { createEngine } from "./engine/browser";
import { loaded } from "./engine/errors";
import { App } from "./panels/App";
import { keepPlayerColours } from "./panels/controls/players";
import { acceptBoardsAnywhere } from "./panels/text/intake";
import { browserPlatform } from "./storage/browser";
import { Storage } from "./storage/storage";
import { createStore } from "./store/store";
import { browserClock, followAddress, guardLeaving, openingOfTab, persistOwnWork } from "./tab";

const tester = IS_ONE_FILE ? undefined : async () => (await loaded(import("./solution/browser"))).tester;
const storage = new Storage(browserPlatform());
const store = createStore({ engine: createEngine(), storage, clock: browserClock, tester }, openingOfTab());
const page = createPage(store);

followAddress(store);
guardLeaving(store, storage);
persistOwnWork(store);
keepPlayerColours(page);
acceptBoardsAnywhere(store);
listenToKeys(page);
render(
  <PageContext.Provider value={page}>
    <App />
  </PageContext.Provider>,
  document.getElementById("app") ?? document.body,
);
