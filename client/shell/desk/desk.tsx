import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useWide } from "@/client/ui/device";
import { ownPrompts } from "@/rules/core/prompts/waiting";
import { useFromView } from "@/client/kit/hooks";
import { useAskedToRead } from "@/client/kit/pages/middle";
import { useAskedToSpeak } from "@/client/kit/speaking";
import { ownWaits } from "@/rules/core/waits/waiting";
import { useLogPane } from "../log-pane";
import { Panes } from "../panes";
import { RollDock } from "../roll-dock";
import { Scene, useStaged } from "@/client/kit/slots/scene";
import { ScrollToTop } from "../scroll-to-top";
import { Moves } from "./moves";
import { NoPlayers } from "./no-players";
import { Party } from "./party";
import { useShortcuts } from "./shortcuts";
import { ToolBar } from "./tool-bar";
import { useMiddle } from "./use-middle";
import { WaitingList } from "./waiting-list";
import { SceneTabs } from "./scenes/scene-tabs";
import { DeskScene } from "./scenes/desk-scene";

export function Desk(): ReactNode {
  const t = useTranslations("table");
  const [tab, setTab] = useState("scene");
  const call = useFromView((view) =>
    ownWaits(view)
      .map(({ id }) => id)
      .join(),
  );
  const prompted = useFromView((view) => ownPrompts(view).length > 0);
  const sceneId = useFromView((view) => view.sceneId);
  const wide = useWide();
  const { reading, read, page, corner, offer, panes: pagePanes } = useMiddle();
  const staged = useStaged() || Boolean(page);
  const logPane = useLogPane();
  useShortcuts();
  useAskedToSpeak(() => setTab("log"));
  useAskedToRead(() => setTab("scene"));
  const panes = [
    { id: "party", title: t("tabs.party"), content: <Party /> },
    ...pagePanes,
    {
      id: "scene",
      title: t("tabs.scene"),
      corner,
      mark: call !== "" && t("yourMove"),
      content: (
        <>
          <ScrollToTop call={!staged && tab === "scene" ? call : ""} />
          <NoPlayers hidden={wide || call !== ""} />
          {!staged && <WaitingList />}
          <Scene key={sceneId} staged={staged} page={page} asking={prompted}>
            {offer}
          </Scene>
        </>
      ),
    },
    { ...logPane, middle: logPane.middle && !reading },
  ];

  const active = tab === "scene" && reading && !wide ? "page" : tab;

  function turnTo(id: string): void {
    if (id === "page" || (id === "scene" && reading)) read(id === "page");
    setTab(id === "page" ? "scene" : id);
  }

  return (
    <>
      <DeskScene />
      <SceneTabs />
      <Panes
        eager
        panes={panes}
        active={active}
        onChange={turnTo}
        head={staged && <Moves call={call} />}
        foot={
          <>
            <RollDock
              of={prompted || tab === "log" ? "nobody" : "everyone"}
              brief={active === "page"}
            />
            <ToolBar folded={tab === "log"} />
          </>
        }
        className={
          staged
            ? "wide:grid-cols-[clamp(21rem,25vw,26rem)_minmax(0,1fr)_clamp(20rem,26vw,30rem)]"
            : "wide:grid-cols-[clamp(19rem,22.5vw,24rem)_minmax(0,1fr)_clamp(22rem,29vw,32rem)]"
        }
      />
    </>
  );
}
