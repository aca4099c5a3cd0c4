import { usePage, useSelect } from "../../board/page";
import { loaded } from "../../engine/errors";
import { EMBED_QUERY } from "../../storage/links";
import { beginExport } from "../../store/exporting";
import { openDialog } from "../../store/navigation";
import { kilaniSummary } from "../../store/selectors";
import { Item } from "../controls/Menu";
import { copyLink, type ExportContext, exportText } from "../sharing";

export function ExportItems() {
  const { send, store, media } = usePage();
  const hasTimeline = useSelect(kilaniSummary) !== undefined;
  /** Each exporter is loaded when it is first used. The board may change meanwhile, so it starts from the state then. */
  const exporting =
    (load: () => Promise<{ default: (context: ExportContext) => Promise<void> }>, form: "text" | "picture") => () =>
      send(
        beginExport,
        async (context) => {
          const exporter = await loaded(load());
          context.signal.throwIfAborted();
          await exporter.default({ ...context, state: store.state(), latest: store.state, theme: media.theme.value });
        },
        form,
      );
  return (
    <>
      <Item onClick={() => send(beginExport, exportText, "text")}>Board as text</Item>
      <Item onClick={exporting(() => import("./png"), "picture")}>Picture (PNG)</Item>
      {hasTimeline && <Item onClick={exporting(() => import("./gif"), "picture")}>Animation (GIF)</Item>}
      <Item onClick={exporting(() => import("./page"), "text")}>This page as one file (HTML)</Item>
      <Item onClick={() => copyLink(store, EMBED_QUERY)}>Link for embedding or a projector</Item>
      <Item onClick={() => send(openDialog, "embed")}>Code for a web page (iframe)…</Item>
    </>
  );
}
