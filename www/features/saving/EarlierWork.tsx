import { useEffect } from "preact/hooks";
import { Group, Item } from "../../ui/Menu";
import { usePage, useSelect } from "../../ui/page";
import { earlierWorkOf, listEarlier, openEarlier } from "./earlier-work";

export function EarlierWork() {
  const { send } = usePage();
  useEffect(() => {
    send(listEarlier, true);
    return () => send(listEarlier, false);
  }, [send]);
  const entries = useSelect(earlierWorkOf);
  if (entries.length === 0) return null;
  return (
    <Group title="Earlier work">
      {entries.map(({ id, title, picture, excerpt, savedAt }) => (
        <Item key={id} onClick={() => send(openEarlier, id)}>
          <span class="thumbnail">
            {picture && <img src={picture} alt="" />}
            {excerpt && <code aria-hidden="true">{excerpt}</code>}
          </span>
          <span class="entry">
            {title} <small>{new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</small>
          </span>
        </Item>
      ))}
    </Group>
  );
}
