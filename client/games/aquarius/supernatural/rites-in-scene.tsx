import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Panel } from "@/client/ui/card";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { ritesIn } from "@/rules/aquarius/supernatural/disharmony";
import { DialogButton } from "../controls/dialog-button";
import { Checklist } from "./checklist";
import { Outcomes } from "./outcomes";
import { magicOf, OwnRites } from "./rite-screen";
import { Sigil } from "./sigil";

/** The rites under way, for the whole table to follow. */
export function RitesInScene(): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  return ritesIn(view).map((rite) => {
    const leader = figureIn(view, rite.leaderId);
    if (rite.kept || !leader) return null;
    const { name, effect, difficulty, elements } = rite.ritual;
    return (
      <Panel
        key={rite.id}
        title={t("rituals.ledBy", { ritual: localized(name), name: leader.name })}
        aside={t("rituals.difficultyIs", { difficulty })}
      >
        <div className="flex items-center gap-4">
          <Sigil rite={rite} />
          {leader.sheet ? (
            <Outcomes rite={rite} parts={magicOf(view, leader)} />
          ) : (
            <p className="min-w-0 text-sm text-quiet">{localized(effect)}</p>
          )}
        </div>
        <Checklist elements={elements} steps={rite.steps} />
        {view.viewer.role === "gm" && leader.seatId === null && (
          <DialogButton label={t("rituals.goOn")} title={leader.name}>
            {() => <OwnRites character={leader} />}
          </DialogButton>
        )}
      </Panel>
    );
  });
}
