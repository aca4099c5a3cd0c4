import { modeSpecOf, stageSpecOf } from "../board/stages";
import { isRestored } from "../document/doc";
import { isEmbedded } from "../document/embedding";
import { OpenDialog } from "../ui/Dialog";
import { useSelect } from "../ui/page";
import { Header } from "./Header";
import { Sidebar } from "./Sidebar";
import { Toolbar } from "./Toolbar";
import { Workspace } from "./Workspace";

export function App() {
  const hasFrame = !useSelect(isEmbedded);
  const { sidebar } = useSelect(stageSpecOf);
  const Screen = useSelect(modeSpecOf)?.Screen;
  if (!useSelect(isRestored)) return null;
  return (
    <>
      {hasFrame && <Header />}
      {Screen ? <Screen toolbar={<Toolbar />} workspace={<Workspace />} /> : <Workspace />}
      {hasFrame && !Screen && <Sidebar>{sidebar}</Sidebar>}
      <OpenDialog />
    </>
  );
}
