// An exercise: its board, and beside that its text, its question and the way on.

import "./learn.css";
import { useEffect } from "preact/hooks";
import { BoardArea } from "../../../board/BoardArea";
import { Timeline } from "../../../board/Timeline";
import { isEmbedded } from "../../../document/embedding";
import type { Exercise, ExercisePlace } from "../../../engine/bindings";
import { Pseudocode } from "../../../ui/Pseudocode";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { exerciseOf, nextExercise, previousLesson } from "../exercise";
import { openLesson, openPuzzle, progressOf } from "../progress";
import { answerOf } from "../question";
import { Programs } from "./Programs";
import { Prose } from "./Prose";
import Question from "./Question";
import { Story } from "./Story";

function Whereabouts({ place }: { place: ExercisePlace }) {
  const { send } = usePage();
  const { lesson, seed, passed, run } = useSelect(progressOf);
  const isLesson = place.kind === "lesson";
  return (
    <nav aria-label="Course">
      <div class="row">
        <span class="hint">
          {isLesson
            ? `Lesson ${place.number} of ${place.titles.length}`
            : `Puzzles · level ${place.level} of ${place.next.length}${run > 0 ? ` · ${run} right in a row` : ""}`}
        </span>
        <Button kind="quiet" onClick={() => (isLesson ? send(openPuzzle, seed) : send(openLesson, lesson))}>
          {isLesson ? "Puzzles" : "Lessons"}
        </Button>
      </div>
      {isLesson && (
        <div class="course">
          {place.titles.map((title, index) => {
            const isPassed = passed.includes(index + 1);
            return (
              <button
                key={title}
                type="button"
                class={isPassed ? "passed" : undefined}
                title={title}
                aria-label={`Lesson ${index + 1}: ${title}${isPassed ? ", answered" : ""}`}
                aria-current={index + 1 === place.number && "step"}
                onClick={() => send(openLesson, index + 1)}
              />
            );
          })}
        </div>
      )}
    </nav>
  );
}

function Text({ notes: { title, paragraphs } }: Exercise) {
  return (
    <>
      <h2>{title}</h2>
      {paragraphs.map((text) => (
        <p key={text}>
          <Prose text={text} />
        </p>
      ))}
    </>
  );
}

function Method({ notes: { code } }: Exercise) {
  if (code.length === 0) return null;
  return (
    <figure>
      <figcaption class="hint">
        The program so far, in words.{code.some(({ isNew }) => isNew) && " New lines are marked."}
      </figcaption>
      <Pseudocode lines={code.map(({ text, isNew }) => ({ text, isLit: isNew }))} />
    </figure>
  );
}

function WayOn({ place }: Exercise) {
  const { send } = usePage();
  const isAnswered = useSelect((state) => answerOf(state).feedback?.verdict === "right");
  const isLast = place.kind === "lesson" && place.number === place.titles.length;
  return (
    <div class="row way-on">
      {place.kind === "lesson" && (
        <button type="button" aria-disabled={place.number === 1} onClick={() => send(previousLesson)}>
          Back
        </button>
      )}
      <Button kind={isAnswered ? "primary" : undefined} onClick={() => send(nextExercise)}>
        {isLast ? "On to puzzles" : `Next ${place.kind}`}
      </Button>
    </div>
  );
}

export default function LearnMode() {
  const { isNarrow } = usePage().media;
  const exercise = useSelect(exerciseOf);
  const embedded = useSelect(isEmbedded);
  useEffect(() => {
    for (const column of [window, ...document.querySelectorAll(".learn > aside, .reading")]) column.scrollTo(0, 0);
  }, [exercise]);
  if (!exercise) {
    return (
      <main>
        <Story />
      </main>
    );
  }
  const { place, notes } = exercise;
  // On a phone the text comes before the board, and the question right under it.
  const isStacked = isNarrow.value && !embedded;
  const programs = notes.programs && <Programs {...notes.programs} />;
  return (
    <div class={`learn ${embedded ? "framed" : isStacked ? "stacked" : "wide"}`}>
      {isStacked && (
        <section class="reading" aria-label="Text">
          <Whereabouts place={place} />
          <Text {...exercise} />
        </section>
      )}
      <main class={exercise.frames.length > 1 ? "timed" : undefined}>
        {embedded && <h1 class="unseen">Landgrab</h1>}
        <BoardArea />
        <Story />
        <Timeline />
      </main>
      <aside aria-label="Exercise">
        {isStacked || (
          <>
            <Whereabouts place={place} />
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
            <section class="reading" aria-label="Text" tabIndex={0}>
              <Text {...exercise} />
              <Method {...exercise} />
            </section>
          </>
        )}
        <Question />
        {isStacked && <Method {...exercise} />}
        {programs}
        <WayOn {...exercise} />
      </aside>
    </div>
  );
}
