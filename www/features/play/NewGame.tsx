import { useEffect, useState } from "preact/hooks";
import { docOf, MAX_PIECES_EACH, MAX_SIDE, type Seat, type Setup } from "../../document/doc";
import { matchOnShow } from "../../document/selectors";
import { runOf } from "../../store/jobs";
import { type Option, Select } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { usePage, useSelect } from "../../ui/page";
import { Field } from "../../ui/Section";
import { randomSeed } from "../../ui/seed";
import { PRESETS } from "../influence";
import { listStartsJob, newMatchJob, QUICK_SEATS, QUICK_SETUP, startMatch } from "./new-match";
import { SEAT_NAMES } from "./seats";
import { setPlay } from "./state";

type Start = Setup["ground"] | "played" | "analysed";

const SEATS = Object.entries(SEAT_NAMES).map(([value, label]) => ({ value: value as Seat, label }));
const PLAYER_COUNTS = [2, 3, 4].map((value) => ({ value, label: String(value) }));

export default function NewGame() {
  const { send } = usePage();
  const last = useSelect((state) => docOf(state).match);
  const inMatch = useSelect(matchOnShow) !== null;
  const boards = useSelect((state) => runOf(state, listStartsJob)?.result);
  const isStarting = useSelect((state) => runOf(state, newMatchJob) !== undefined);
  useEffect(() => {
    send(setPlay, { isListingStarts: true });
    return () => send(setPlay, { isListingStarts: false });
  }, [send]);
  const setup = last?.setup ?? { ...QUICK_SETUP, piecesEach: last?.piecesEach ?? QUICK_SETUP.piecesEach };
  const starts: Option<Start>[] = [
    { value: "rhombus", label: "An empty board" },
    { value: inMatch ? "played" : "analysed", label: "The position on show" },
    ...(inMatch ? [{ value: "analysed", label: "The board in Analyse" } as const] : []),
    ...PRESETS,
  ];
  const [start, setStart] = useState<Start>(inMatch ? setup.ground : "analysed");
  const [chosenSeats, setSeats] = useState<readonly Seat[]>(last?.seats ?? QUICK_SEATS);
  const [chosenPlayers, setPlayers] = useState(chosenSeats.length);
  const isGiven = start === "played" || start === "analysed";
  const board = isGiven ? boards?.[start] : undefined;
  const seats = Array.from({ length: board?.players ?? chosenPlayers }, (_, index) => chosenSeats[index] ?? "easy");
  const [chosenFirst, setFirst] = useState<number>();
  const first = chosenFirst && chosenFirst <= seats.length ? chosenFirst : (board?.toMove ?? 1);
  const players = seats.map((_, index) => ({ value: index + 1, label: `Player ${index + 1}` }));

  const begin = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const chosen: Setup = {
      ground: isGiven ? setup.ground : start,
      side: Number(form.get("side") ?? setup.side),
      piecesEach: Number(form.get("pieces")),
      hasFairOpening: form.has("opening"),
    };
    send(startMatch, { setup: chosen, board: board?.text, seats, first, seed: randomSeed() });
  };

  return (
    <Dialog title="New game">
      <form class="stack" onSubmit={begin}>
        <Field label="Start from">
          <Select label="Start from" options={starts} value={start} onChange={setStart} />
        </Field>
        <div class="fields">
          <Field label="Pieces each">
            <input type="number" name="pieces" min={1} max={MAX_PIECES_EACH} defaultValue={setup.piecesEach} required />
          </Field>
          {start === "rhombus" && (
            <Field label="Size">
              <input type="number" name="side" min={1} max={MAX_SIDE} defaultValue={setup.side} required />
            </Field>
          )}
          {!isGiven && (
            <Field label="Players">
              <Select label="Players" options={PLAYER_COUNTS} value={seats.length} onChange={setPlayers} />
            </Field>
          )}
        </div>
        {seats.map((seat, index) => (
          <Field key={index} label={`Player ${index + 1}`}>
            <Select
              label={`Player ${index + 1}`}
              options={SEATS}
              value={seat}
              onChange={(chosen) => setSeats(seats.with(index, chosen))}
            />
          </Field>
        ))}
        <Field label="First move">
          <Select label="First move" options={players} value={first} onChange={setFirst} />
        </Field>
        <label class="row check">
          <input type="checkbox" name="opening" defaultChecked={setup.hasFairOpening} /> Begin with a fair random
          opening
        </label>
        <button type="submit" class="primary" disabled={isStarting || (isGiven && !board)}>
          {isStarting ? "Starting…" : "Start"}
        </button>
      </form>
    </Dialog>
  );
}
