// `?embed` shows only the board and its controls, and `?embed&answer=hidden` starts with the answer hidden.

import { signal } from "@preact/signals";

export const EMBED_QUERY = "embed";

const query = new URLSearchParams(location.search);

/** An embedded page always shows its link: it neither reads nor writes saved work. */
export const isEmbedded = query.has(EMBED_QUERY);
export const isAnswerHidden = signal(isEmbedded && query.get("answer") === "hidden");
