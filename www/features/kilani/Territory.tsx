import { useComputed } from "@preact/signals";
import { differingPlayer } from "../../board/options";
import { Badge, spotlightOn } from "../../board/players";
import { ScoreCards } from "../../board/ScoreCards";
import { ShareBar } from "../../board/ShareBar";
import { edit } from "../../document/editing";
import { isAnswerHidden, isEmbedded } from "../../document/embedding";
import { NumberField } from "../../document/panels/NumberField";
import { kilaniSummary, studyOnShow } from "../../document/selectors";
import { viewOnShow } from "../../document/view";
import { usePage, useSelect } from "../../ui/page";
import { Field, Fold, Section } from "../../ui/Section";
import { formatNumber } from "../../ui/words";
import { useTime } from "./signals";

/** The one figure that changes at every step, so that the rest of its row need not be rendered again. */
function Count({ player }: { player: number }) {
  return formatNumber(useTime().counts.value?.[player - 1] ?? 0);
}

function Shares() {
  const counts = useTime().counts.value ?? [];
  const finals = useSelect(studyOnShow)?.scoreTable.scores[0] ?? [];
  const unreached = useSelect(kilaniSummary)?.unreached ?? 0;
  const rest = finals.reduce((sum, final, index) => sum + final - (counts[index] ?? 0), unreached);
  return <ShareBar scores={counts} rest={rest} />;
}

function SpeedField({ player, speed }: { player: number; speed: number }) {
  const { send } = usePage();
  const change = (speed: number) => send(edit, { speed: { player, speed } });
  return <NumberField label={`Speed of player ${player}`} value={speed} min={1} onChange={change} />;
}

function PlayerRow({ player, speed }: { player: number; speed: number }) {
  const { send, state } = usePage();
  const { now, search } = useTime();
  const study = useSelect(studyOnShow);
  const differing = useSelect(differingPlayer);
  const isMoving = useComputed(
    () => viewOnShow(state.value).kilani.stride !== "round" && (search.value ?? now.value)?.latest?.player === player,
  ).value;
  return (
    <tr
      class={differing === player ? "differs" : isMoving ? "current" : ""}
      {...spotlightOn(send, { territory: player })}
    >
      <th scope="row">
        <Badge player={player} /> Player {player}
      </th>
      <td>
        <SpeedField player={player} speed={speed} />
      </td>
      <td>
        <Count player={player} />
      </td>
      <td>
        <b>{formatNumber(study?.scoreTable.scores[0]?.[player - 1] ?? 0)}</b>
      </td>
    </tr>
  );
}

export function Territory() {
  const { send, media } = usePage();
  const kilani = useSelect(kilaniSummary);
  if (!kilani || media.isNarrow.value) return null;
  return (
    <Section title="Territory">
      <Shares />
      <table class="territory">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Player</span>
            </th>
            <th scope="col">Speed</th>
            <th scope="col">Now</th>
            <th scope="col">Final</th>
          </tr>
        </thead>
        <tbody>
          {kilani.speeds.map((speed, index) => (
            <PlayerRow key={index} player={index + 1} speed={speed} />
          ))}
          {kilani.unreached > 0 && (
            <tr class="hint" {...spotlightOn(send, "unclaimed")}>
              <th scope="row" colSpan={3}>
                Never reached
              </th>
              <td>{formatNumber(kilani.unreached)}</td>
            </tr>
          )}
        </tbody>
      </table>
    </Section>
  );
}

/** For a phone, which has no table to change them in. */
export function Speeds() {
  const { isNarrow } = usePage().media;
  const speeds = useSelect(kilaniSummary)?.speeds;
  if (!speeds || !isNarrow.value) return null;
  return (
    <Fold title="Speeds">
      <div class="fields speeds">
        {speeds.map((speed, index) => (
          <Field key={index} label={`Player ${index + 1}`}>
            <SpeedField player={index + 1} speed={speed} />
          </Field>
        ))}
      </div>
    </Fold>
  );
}

export function KilaniScores() {
  const speeds = useSelect(kilaniSummary)?.speeds ?? [];
  const counts = useTime().counts.value ?? [];
  // An embedded page has no other place for the answer.
  const finals = useSelect(
    (state) => isEmbedded(state) && !isAnswerHidden(state) && studyOnShow(state)?.scoreTable.scores[0],
  );
  const cards = speeds.map((speed, index) => ({
    score: counts[index] ?? 0,
    notes: [`speed ${formatNumber(speed)}`, ...(finals ? [`final ${formatNumber(finals[index] ?? 0)}`] : [])],
  }));
  return <ScoreCards cards={cards} />;
}
