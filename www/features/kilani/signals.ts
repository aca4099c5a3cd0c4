// The flood at the time on show. Asking the scene can be slow, so each answer is kept until its own inputs change.

import { computed } from "@preact/signals";
import { sceneSignals } from "../../board/scene";
import { kilaniSummary } from "../../document/selectors";
import { viewOf } from "../../document/view";
import { perPage, usePage } from "../../ui/page";
import { isByCell, isSearching, momentAt, queueLayoutOf } from "./time";

const timeSignals = perPage((page) => {
  const { select } = page;
  const { askScene } = sceneSignals(page);
  const summary = select(kilaniSummary);
  const time = select((state) => viewOf(state).kilani.time);
  const stride = select((state) => viewOf(state).kilani.stride);
  const visits = select((state) => (isByCell(state) ? viewOf(state).kilani.visits : undefined));
  const queueRoom = select((state) =>
    isSearching(state) ? queueLayoutOf(state).columns * queueLayoutOf(state).lines : 0,
  );

  const moment = computed(() => (summary.value && askScene((scene) => momentAt(scene, time.value))) ?? 0);
  const now = computed(() => summary.value && askScene((scene) => scene.moment(moment.value, stride.value)));
  const search = computed(() =>
    queueRoom.value > 0
      ? askScene((scene) => scene.searchState(moment.value, stride.value, visits.value, queueRoom.value))
      : undefined,
  );
  const counts = computed(() => (search.value ?? now.value)?.counts);
  return { moment, now, search, counts };
});

export type TimeSignals = ReturnType<typeof timeSignals>;

export const useTime = () => timeSignals(usePage());
