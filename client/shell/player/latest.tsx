import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Eyebrow } from "@/client/ui/headings";
import { useSlots, useTableState } from "@/client/kit/hooks";
import { Entry } from "@/client/kit/entries/entry";
import { groupOf } from "@/client/kit/entries/entry-text";
import { logOf } from "@/client/connection/state";
import { isObject } from "@/rules/core/json";
import type { EntryView } from "@/rules/core/protocol";

const SHOWN = 4;
const LOOKED_THROUGH = 40;

/** A question often follows the GM's description, and is answered by it. */
function isNarration({ kind, view }: EntryView): boolean {
  return kind === "post" && isObject(view) && !view.inCharacter;
}

/** Rolls, events and narration, for a phone, where the log is behind another tab. Newest first. */
export function Latest(): ReactNode {
  const t = useTranslations("table");
  const slots = useSlots();
  const rolls = useTableState((state) =>
    logOf(state)
      .slice(-LOOKED_THROUGH)
      .filter((entry) => !entry.struck && (groupOf(slots, entry) !== "talk" || isNarration(entry)))
      .slice(-SHOWN)
      .reverse(),
  );
  if (rolls.length === 0) return null;
  return (
    <section aria-label={t("latest")} className="mt-2 flex flex-col gap-2.5">
      <Eyebrow as="h3">{t("latest")}</Eyebrow>
      {rolls.map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
    </section>
  );
}
