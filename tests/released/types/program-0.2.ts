// Written against commit 9823fd0, with every type that it added to the npm package. Never edit it to make it compile.

import type { Boards, Finding, InfluenceBoard, KilaniBoard, SearchOptions, Strength } from "landgrab";
import { link, parse, search, stringify } from "landgrab";

declare const influence: InfluenceBoard;
declare const kilani: KilaniBoard;

const lists: Boards[] = [influence, kilani, [influence, influence] as const, [kilani] as const, parse("").boards];
export const texts: string[] = lists.flatMap((boards) => [stringify(boards), link(boards, "")]);

const strengths: Strength[] = ["easy", "medium", "strong", "perfect"];
const options: SearchOptions[] = [
  { moves: 1 },
  { moves: 1, first: undefined, timeLimitMillis: undefined, strength: undefined, seed: undefined },
  ...strengths.map((strength) => ({ moves: 1, first: 2, timeLimitMillis: 3, strength, seed: 4 })),
];
export const findings: [number | null, number, boolean, number][] = options.map((each) => {
  each.moves += 1;
  const { cell, margin, exact, depth }: Finding = search(influence, each);
  return [cell, margin, exact, depth];
});
