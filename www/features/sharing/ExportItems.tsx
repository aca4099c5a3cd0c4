import { concealsAnswer } from "../../board/options";
import { stageSpecOf } from "../../board/stages";
import { trackOf } from "../../board/time";
import { EMBED_QUERY } from "../../document/embedding";
import { loaded } from "../../engine/errors";
import { isRunning, runOf } from "../../store/jobs";
import { dialogOnDemand } from "../../ui/Dialog";
import { Item } from "../../ui/Menu";
import { Toast } from "../../ui/Messages";
import { openDialog } from "../../ui/open-dialog";
import { usePage, useSelect } from "../../ui/page";
import { copyLink } from "./copy-link";
import { beginExport, type ExportContext, type ExportForm, endExport, exportJob, exportText } from "./exporting";

const Embed = dialogOnDemand(() => import("./Embed"));

export function ExportItems() {
  const { send, store, media } = usePage();
  const hasTimeline = useSelect((state) => trackOf(state) !== undefined && !stageSpecOf(state).time?.isAside);
  const showsAnswer = !useSelect(concealsAnswer);
  /** Each exporter is loaded when it is first used. The board may change meanwhile, so it starts from the state then. */
  const exporting = (load: () => Promise<(context: ExportContext) => Promise<void>>, form: ExportForm) => () =>
    send(
      beginExport,
      async (context) => {
        const exporter = await loaded(load());
        context.signal.throwIfAborted();
        await exporter({ ...context, state: store.state(), latest: store.state, theme: media.theme.value });
      },
      form,
    );
  return (
    <>
      <Item onClick={() => send(beginExport, exportText, "text")}>Board as text</Item>
      <Item onClick={exporting(async () => (await import("./exporters/png")).exportPng, "picture")}>Picture (PNG)</Item>
      {showsAnswer && (
        <Item onClick={exporting(async () => (await import("./exporters/png")).exportPngWithoutAnswer, "picture")}>
          Picture without the answer
        </Item>
      )}
      {hasTimeline && (
        <Item onClick={exporting(async () => (await import("./exporters/gif")).default, "picture")}>
          Animation (GIF)
        </Item>
      )}
      <Item onClick={exporting(async () => (await import("./exporters/page")).default, "text")}>
        This page as one file (HTML)
      </Item>
      <Item onClick={() => copyLink(store, EMBED_QUERY)}>Link for embedding or a projector</Item>
      <Item onClick={() => send(openDialog, Embed)}>Code for a web page (iframe)…</Item>
    </>
  );
}

export function ExportProgress() {
  const text = useSelect((state) => isRunning(state, exportJob) && runOf(state, exportJob)?.progress);
  return text && <Toast message={{ text, button: { label: "Cancel", onClick: (send) => send(endExport) } }} />;
}
