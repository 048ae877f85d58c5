import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { ConfirmButton } from "@/client/kit/confirm-button";
import { useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import type { Ritual } from "@/rules/aquarius/supernatural/ritual";
import { ritualsIn } from "@/rules/aquarius/supernatural/ritual-list";
import { RitualForm, useRitualDraft } from "./ritual-form";
import { RitualPage } from "./ritual-page";

/** The GM's book of rituals. */
export function Grimoire(): ReactNode {
  const t = useTranslations();
  const rituals = ritualsIn(useView());
  const localized = useLocalized();
  const begun = useRitualDraft(null).changed;
  const [editing, setEditing] = useState<{ ritual: Ritual | null }>();
  if (editing) return <RitualForm ritual={editing.ritual} onDone={() => setEditing(undefined)} />;
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <p className="text-sm text-quiet">{t("rituals.bookHint")}</p>
        <Button variant="primary" className="shrink-0" onClick={() => setEditing({ ritual: null })}>
          {t(begun ? "rituals.goOn" : "rituals.write")}
        </Button>
      </div>
      {rituals.toReversed().map((ritual) => (
        <RitualPage key={ritual.id} ritual={ritual}>
          <div className="flex gap-2">
            <Button onClick={() => setEditing({ ritual })}>{t("ui.edit")}</Button>
            <ConfirmButton
              label={t("ui.remove")}
              question={t("rituals.removeTitle", { ritual: localized(ritual.name) })}
              command={{ type: "ritual.remove", ritualId: ritual.id }}
            >
              {t("rituals.removeText")}
            </ConfirmButton>
          </div>
        </RitualPage>
      ))}
    </>
  );
}
