import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useFromView, useSlots } from "../hooks";
import { useLogPane } from "../log/log-pane";
import { Panes } from "../panes";
import { Scene } from "../scene";
import { ownMoves } from "../waiting";
import { Party } from "./party";
import { useShortcuts } from "./shortcuts";
import { ToolBar } from "./tool-bar";
import { WaitingList } from "./waiting-list";

export function Desk(): ReactNode {
  const t = useTranslations("table");
  const slots = useSlots();
  const [tab, setTab] = useState("scene");
  const called = useFromView((view) => ownMoves(slots, view).length > 0);
  useShortcuts();
  const panes = [
    { id: "party", title: t("tabs.party"), content: <Party /> },
    {
      id: "scene",
      title: t("tabs.scene"),
      mark: called && t("yourMove"),
      content: (
        <>
          <WaitingList />
          <Scene />
        </>
      ),
    },
    useLogPane(),
  ];
  return (
    <Panes
      eager
      panes={panes}
      active={tab}
      onChange={setTab}
      foot={<ToolBar folded={tab === "log"} />}
      className="wide:grid-cols-[clamp(19rem,22.5vw,24rem)_minmax(0,1fr)_clamp(22rem,29vw,32rem)]"
    />
  );
}
