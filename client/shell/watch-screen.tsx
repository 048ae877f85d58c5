import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CastList } from "@/client/kit/characters/cast-list";
import { CharacterCard } from "@/client/kit/characters/character-card";
import { useLogPane } from "./log-pane";
import { Panes } from "./panes";
import { Scene, useStaged } from "@/client/kit/slots/scene";

/** For a spectator and for a shared screen. */
export function WatchScreen(): ReactNode {
  const t = useTranslations("table.tabs");
  const [tab, setTab] = useState("scene");
  const staged = useStaged();
  const panes = [
    { id: "party", title: t("party"), content: <CastList Card={CharacterCard} /> },
    { id: "scene", title: t("scene"), content: <Scene staged={staged} /> },
    useLogPane(),
  ];
  return (
    <Panes
      eager
      panes={panes}
      active={tab}
      onChange={setTab}
      className="wide:pb-3 wide:grid-cols-[19rem_minmax(0,1fr)_clamp(20rem,26vw,30rem)]"
    />
  );
}
