// An embedded page shows its link alone, and neither reads nor writes saved work.

import { merged, type State, variable } from "../store/state";
import { warn } from "../ui/notices";
import { setRestored } from "./doc";

export const EMBED_QUERY = "embed";

export interface Embedding {
  isAnswerHidden: boolean;
  /** Whether a link's board has arrived. */
  hasLink?: boolean;
  linkProblem?: string;
}

export const [embeddingOf, setEmbedding] = variable<Embedding | null>(null);

export function embed(state: State, embedding: Embedding): State {
  return setEmbedding(setRestored(state, true), embedding);
}

export function changeEmbedding(state: State, change: Partial<Embedding>): State {
  const embedding = embeddingOf(state);
  return setEmbedding(state, embedding && merged(embedding, change));
}

export function isEmbedded(state: State): boolean {
  return embeddingOf(state) !== null;
}

export function isAnswerHidden(state: State): boolean {
  return embeddingOf(state)?.isAnswerHidden ?? false;
}

export function toggleAnswer(state: State): State {
  return changeEmbedding(state, { isAnswerHidden: !isAnswerHidden(state) });
}

/** An embedded page has nothing else to show, so there the problem takes the board's place. */
export function refuseStored(state: State, problem: string): State {
  return isEmbedded(state) ? changeEmbedding(state, { linkProblem: problem }) : warn(state, problem);
}
