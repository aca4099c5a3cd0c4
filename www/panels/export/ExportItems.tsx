import { EMBED_QUERY } from "../../document/embedding";
import { warn } from "../../document/notices";
import { copyLink, downloadBoard } from "../../document/sharing";
import { kilani } from "../../document/studies";
import { describe } from "../../engine/errors";
import { Item } from "../controls/Menu";

/** Each exporter is loaded when it is first used. */
function exporting(load: () => Promise<{ default: () => Promise<void> }>) {
  return () =>
    load()
      .then((exporter) => exporter.default())
      .catch((error) => warn(`Nothing was exported: ${describe(error)}.`));
}

export function ExportItems() {
  return (
    <>
      <Item onClick={downloadBoard}>Board as text</Item>
      <Item onClick={exporting(() => import("./png"))}>Picture (PNG)</Item>
      {kilani.value && <Item onClick={exporting(() => import("./gif"))}>Animation (GIF)</Item>}
      <Item onClick={exporting(() => import("./page"))}>This page as one file (HTML)</Item>
      <Item onClick={() => copyLink(EMBED_QUERY)}>Link for embedding or a projector</Item>
    </>
  );
}
