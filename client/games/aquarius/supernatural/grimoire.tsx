import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import type { Ritual } from "@/rules/aquarius/supernatural/ritual";
import { ritualsIn } from "@/rules/aquarius/supernatural/ritual-list";
import { RitualForm } from "./ritual-form";
import { RitualPage } from "./ritual-page";

/** The GM's book of rituals. */
export function Grimoire(): ReactNode {
  const t = useTranslations();
  const rituals = ritualsIn(useView());
  const { send, busy } = useCommand();
  const [editing, setEditing] = useState<{ ritual: Ritual | null }>();
  if (editing) return <RitualForm ritual={editing.ritual} onDone={() => setEditing(undefined)} />;
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <p className="text-sm text-quiet">{t("rituals.bookHint")}</p>
        <Button variant="primary" className="shrink-0" onClick={() => setEditing({ ritual: null })}>
          {t("rituals.write")}
        </Button>
      </div>
      {rituals.toReversed().map((ritual) => (
        <RitualPage key={ritual.id} ritual={ritual}>
          <div className="flex gap-2">
            <Button onClick={() => setEditing({ ritual })}>{t("ui.edit")}</Button>
            <Button
              variant="ghost"
              busy={busy}
              onClick={() => void send({ type: "ritual.remove", ritualId: ritual.id })}
            >
              {t("ui.remove")}
            </Button>
          </div>
        </RitualPage>
      ))}
    </>
  );
}
