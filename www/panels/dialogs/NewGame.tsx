import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { boardOnShow, emptyBoard, leftBehind, match, QUICK_GAME, startMatch } from "../../document/match";
import { sheet } from "../../document/store";
import { MAX_PIECES_EACH, type Seat } from "../../document/work";
import { Select } from "../controls/Choice";
import { Field } from "../controls/Section";
import { SEAT_NAMES } from "../influence/seats";
import { closeDialog, Dialog } from "./Dialog";

const SEATS = Object.entries(SEAT_NAMES).map(([value, label]) => ({ value: value as Seat, label }));
const PLAYER_COUNTS = [2, 3, 4].map((value) => ({ value, label: String(value) }));

export default function NewGame() {
  const last = match.value ?? sheet.value.match ?? QUICK_GAME;
  const starts = useMemo(() => {
    const boards = [
      { value: boardOnShow(), label: "The position on show" },
      { value: match.value ? leftBehind.value : undefined, label: "The board in Analyse" },
    ];
    return [{ value: undefined, label: "An empty board" }, ...boards.filter(({ value }) => value)];
  }, []);
  const plan = useSignal({
    board: starts[match.value ? 0 : 1]?.value,
    players: last.seats.length,
    seats: last.seats as Seat[],
  });
  const change = (part: Partial<typeof plan.value>) => {
    plan.value = { ...plan.value, ...part };
  };
  const { board } = plan.value;
  const isEmpty = !board;
  const players = board?.players ?? plan.value.players;
  const seats = Array.from({ length: players }, (_, index) => plan.value.seats[index] ?? "easy");

  const begin = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const start = board?.text ?? emptyBoard(Number(form.get("side")), players);
    if (start) startMatch({ start, seats, piecesEach: Number(form.get("pieces")) });
    closeDialog();
  };

  return (
    <Dialog title="New game">
      <form class="stack" onSubmit={begin}>
        <Field label="Start from">
          <Select label="Start from" options={starts} value={board} onChange={(board) => change({ board })} />
        </Field>
        <div class="fields">
          <Field label="Pieces each">
            <input type="number" name="pieces" min={1} max={MAX_PIECES_EACH} defaultValue={last.piecesEach} required />
          </Field>
          {isEmpty && (
            <Field label="Size">
              <input type="number" name="side" min={1} max={99} defaultValue={QUICK_GAME.side} required />
            </Field>
          )}
          {isEmpty && (
            <Field label="Players">
              <Select
                label="Players"
                options={PLAYER_COUNTS}
                value={players}
                onChange={(players) => change({ players })}
              />
            </Field>
          )}
        </div>
        {seats.map((seat, index) => (
          <Field key={index} label={`Player ${index + 1}`}>
            <Select
              label={`Player ${index + 1}`}
              options={SEATS}
              value={seat}
              onChange={(chosen) => change({ seats: seats.with(index, chosen) })}
            />
          </Field>
        ))}
        <button type="submit" class="primary">
          Start
        </button>
      </form>
    </Dialog>
  );
}
