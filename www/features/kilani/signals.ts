// The flood at the time on show. Asking the scene can be slow, so each answer is kept until its own inputs change.

import { computed } from "@preact/signals";
import { sceneSignals } from "../../board/scene";
import { kilaniSummary } from "../../document/selectors";
import { viewOnShow } from "../../document/view";
import { perPage, trailing, usePage } from "../../ui/page";
import { isSearching, momentOf, queueLayoutOf, visitsOf } from "./time";

const timeSignals = perPage((page) => {
  const { select } = page;
  const { askScene } = sceneSignals(page);
  const moment = select((state) => kilaniSummary(state) && askScene(() => momentOf(state)));
  const visits = select((state) => askScene(() => visitsOf(state)));
  const stride = select((state) => viewOnShow(state).kilani.stride);
  const queueRoom = select((state) =>
    isSearching(state) ? queueLayoutOf(state).columns * queueLayoutOf(state).lines : 0,
  );

  const now = computed(() =>
    askScene((scene) => (moment.value === undefined ? undefined : scene.moment(moment.value, stride.value))),
  );
  const search = computed(() =>
    queueRoom.value > 0
      ? askScene((scene) => scene.searchState(moment.value ?? 0, stride.value, visits.value, queueRoom.value))
      : undefined,
  );
  // Laying out the table again takes as long as painting the board.
  const counts = trailing(
    computed(() => (search.value ?? now.value)?.counts),
    select(kilaniSummary),
  );
  return { now, search, counts };
});

export const useTime = () => timeSignals(usePage());
