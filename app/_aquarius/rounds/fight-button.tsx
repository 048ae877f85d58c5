import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFromView } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { fightIn } from "@/rules/aquarius/rounds/order";
import { EndTurn } from "./end-turn";
import { StartFight } from "./fight-setup";

/** The right end of the GM's bar. A phone has no room for "End turn", which the scene offers too. */
export function FightButton(): ReactNode {
  return useFromView((view) => fightIn(view) !== undefined) ? (
    <EndTurn aria-keyshortcuts="E" className="max-wide:hidden" />
  ) : (
    <StartButton />
  );
}

function StartButton(): ReactNode {
  const t = useTranslations("rounds");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("fight")}</Button>
      {open && (
        <Dialog title={t("fight")} onClose={() => setOpen(false)}>
          <StartFight />
        </Dialog>
      )}
    </>
  );
}
