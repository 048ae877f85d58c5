import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CastList } from "@/client/kit/characters/cast-list";
import { CharacterCard } from "@/client/kit/characters/character-card";
import { useSlots } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import { useLogPane } from "./log-pane";
import { Panes } from "./panes";
import { Scene, useExhibitsAside, useStaged } from "@/client/kit/slots/scene";

/** For a spectator and for a shared screen. */
export function WatchScreen(): ReactNode {
  const t = useTranslations("table.tabs");
  const [tab, setTab] = useState("scene");
  const staged = useStaged();
  const aside = useExhibitsAside();
  const exhibits = useSlots().scene.filter(({ place }) => place === "exhibit");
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
      head={
        aside && (
          <div className="row-start-1 min-h-0 min-w-0 px-2 pb-3 empty:hidden">
            <Parts of={exhibits} props={{}} />
          </div>
        )
      }
      className="wide:pb-3 wide:grid-cols-[19rem_minmax(0,1fr)_clamp(20rem,26vw,30rem)]"
    />
  );
}
