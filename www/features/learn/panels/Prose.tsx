import { Badge } from "../../../board/players";

const MARKUP = /(\[\d\]|\*[^*]+\*|`[^`]+`)/;

/** A text from `src/learn`, in which `[1]` is a player's piece, `*word*` a new term and `` `word` `` code. */
export function Prose({ text }: { text: string }) {
  return text.split(MARKUP).map((part, index) => {
    const inner = part.slice(1, -1);
    if (index % 2 === 0) return part;
    if (part.startsWith("[")) return <Badge key={index} player={Number(inner)} />;
    return part.startsWith("*") ? <dfn key={index}>{inner}</dfn> : <code key={index}>{inner}</code>;
  });
}
