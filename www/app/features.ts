import { boardFeature } from "../board";
import { documentFeature } from "../document";
import { influence } from "../features/influence";
import { kilani } from "../features/kilani";
import { learn } from "../features/learn";
import { play } from "../features/play";
import { saving } from "../features/saving";
import { sharing } from "../features/sharing";
import { testing } from "../features/testing";
import type { Feature } from "../store/state";
import { noticesFeature } from "../ui/notices";

/** Every part of the page. Their reactions run in this order, and their modes stand in it. */
export const FEATURES: Feature = [
  noticesFeature,
  documentFeature,
  boardFeature,
  influence,
  kilani,
  learn,
  play,
  testing,
  saving,
  sharing,
].flat();
