const STROKES = {
  previous: "M12.5 5l-5 5 5 5",
  next: "M7.5 5l5 5-5 5",
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H9",
  redo: "m13 4 3.5 3.5L13 11m3-3.5H8a4 4 0 0 0 0 8h3",
  plus: "M10 5v10M5 10h10",
  minus: "M5 10h10",
  fit: "M4 8V4h4m4 0h4v4m0 4v4h-4m-4 0H4v-4",
  expand: "M12 4h4v4m0-4-4.5 4.5M8 16H4v-4m0 4 4.5-4.5",
  close: "m5.5 5.5 9 9m0-9-9 9",
  menu: "M4 6h12M4 10h12M4 14h12",
  help: "M7.2 7.6a2.8 2.8 0 1 1 4.3 2.4c-1 .6-1.5 1.1-1.5 2.1M10 15.2v.1",
};

type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** Not `disabled`, which would drop the keyboard's focus on reaching an end. */
  isDisabled?: boolean;
}

export function IconButton({ icon, label, onClick, isDisabled }: Props) {
  return (
    <button type="button" class="square" aria-label={label} title={label} aria-disabled={isDisabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
