import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Problem } from "./Section";

/** A component that is fetched when it is first shown. `Frame` holds its place until then, and says if that failed. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Frame: ComponentType<Props & { children: ComponentChildren }>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Loaded || outcome) return;
      load().then(
        (module) => {
          Loaded = module.default;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, [outcome]);
    if (Loaded) return <Loaded {...props} />;
    return (
      <Frame {...props}>
        {outcome === "failed" && (
          <Problem isAlert>
            That part of the page did not load, so check the connection.
            <Button onClick={() => setOutcome(undefined)}>Try again</Button>
          </Problem>
        )}
      </Frame>
    );
  };
}
