import { useEffect, useRef } from "preact/hooks";
import { usePage, useSelect } from "../../../ui/page";
import { Button } from "../../../ui/Section";
import { answerOf, pick, posedOf, showMe } from "../question";
import { Prose } from "./Prose";
import "./question.css";

function Feedback() {
  const { feedback, isGivenAway } = useSelect(answerOf);
  const isRight = feedback?.verdict === "right";
  const verdict = isRight ? (isGivenAway ? "Right answer:" : "Right.") : "Not quite.";
  const box = useRef<HTMLDivElement>(null);
  const { isTouchScreen } = usePage().media;
  useEffect(() => {
    if (feedback) box.current?.scrollIntoView({ block: "nearest" });
  }, [feedback]);
  return (
    <div ref={box} class="feedback">
      <p role="status" aria-label="Feedback">
        {feedback && (
          <>
            <b class={isRight ? "success" : "failed"}>{verdict}</b> <Prose text={feedback.reason} />
          </>
        )}
      </p>
      {!feedback && <p class="hint">{isTouchScreen.value ? "Tap" : "Click"} the board to answer.</p>}
    </div>
  );
}

export default function Question() {
  const { send } = usePage();
  const { prompt = "", choices = [] } = useSelect(posedOf) ?? {};
  return (
    <div class="question">
      <p role="status" aria-label="Question">
        <Prose text={prompt} />
      </p>
      {choices.length > 0 && (
        <div class="row wraps">
          {choices.map(({ cell, label }) => (
            <Button key={label} onClick={() => send(pick, cell)}>
              <Prose text={label} />
            </Button>
          ))}
        </div>
      )}
      <Button onClick={() => send(showMe)}>Show me</Button>
      <Feedback />
    </div>
  );
}
