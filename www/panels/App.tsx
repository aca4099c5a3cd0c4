import { computed } from "@preact/signals";
import { Board } from "../board/Board";
import { fit, zoomBy } from "../board/camera";
import { isNarrow } from "../board/media";
import { ZOOM_STEP } from "../board/shortcuts";
import { camera } from "../board/state";
import { isAnswerHidden, isEmbedded } from "../document/embedding";
import { match } from "../document/match";
import { game } from "../document/store";
import { Caption } from "./Caption";
import { IconButton } from "./controls/Icon";
import { OpenDialog } from "./dialogs/Dialog";
import { Header } from "./Header";
import { MatchPanel } from "./influence/MatchPanel";
import { DataSets, Standings } from "./influence/Standings";
import { Turn } from "./influence/Turn";
import { GoTo } from "./kilani/GoTo";
import { Territory } from "./kilani/Territory";
import { Timeline } from "./kilani/Timeline";
import { Messages, Progress } from "./Messages";
import { ScoreStrip } from "./ScoreStrip";
import { Settings } from "./Settings";
import { Toolbar } from "./Toolbar";
import { Answer } from "./text/Answer";
import { BoardInput } from "./text/BoardInput";
import { Check } from "./text/Check";
import { Refused } from "./text/Refused";

const isFitted = computed(() => camera.value === null);

function Zoom() {
  // Fingers pinch, and a phone has no room to spare.
  if (isNarrow.value)
    return <div class="zoom">{isFitted.value || <IconButton icon="fit" label="Fit" onClick={fit} />}</div>;
  return (
    <div class="zoom">
      <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} isSpent={isFitted.value} />
      <IconButton icon="fit" label="Fit" onClick={fit} isSpent={isFitted.value} />
    </div>
  );
}

function Sidebar() {
  const isKilani = game.value === "kilani";
  return (
    <aside aria-label="Scores and text">
      {match.value ? (
        <MatchPanel />
      ) : (
        <>
          {isKilani ? <Territory /> : <Standings />}
          <Answer />
          <BoardInput />
          <div>
            <Settings />
            {isKilani && <GoTo />}
            <Check />
          </div>
        </>
      )}
    </aside>
  );
}

export function App() {
  return (
    <>
      {isEmbedded || <Header />}
      <main class={isEmbedded ? `embedded ${isAnswerHidden.value ? "concealed" : ""}` : undefined}>
        {isEmbedded && <h1 class="unseen">Landgrab</h1>}
        <Toolbar />
        <div class="stage">
          <Board />
          <Zoom />
          <Progress />
          <Messages />
          {isEmbedded && <Refused />}
        </div>
        {isNarrow.value && !isEmbedded && <DataSets />}
        <Caption />
        {(isNarrow.value || isEmbedded) && <ScoreStrip />}
        {game.value === "kilani" ? <Timeline /> : <Turn />}
      </main>
      {isEmbedded || <Sidebar />}
      <OpenDialog />
    </>
  );
}
