// Sharing: links, embedding and exports.

import { addJobs } from "../../store/jobs";
import type { Feature } from "../../store/state";
import { addToasts } from "../../ui/Messages";
import { addStartUps } from "../../ui/page";
import { ExportProgress } from "./ExportItems";
import { exportJob } from "./exporting";
import { followAddress, followLinkJob } from "./follow-link";

export { copyLink } from "./copy-link";
export { ExportItems } from "./ExportItems";
export { addPlaceLinks, type PlaceLink } from "./place-links";

export const sharing: Feature = [
  addJobs(followLinkJob, exportJob),
  addToasts(ExportProgress),
  addStartUps(followAddress),
];
