import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useTable, useTableState, useViewer } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { isObject } from "@/rules/core/json";
import type { EntryView } from "@/rules/core/protocol";
import type { ThrowView } from "@/rules/zone/checks/throw";

export const RuleOnRoll = lazily(async () => (await import("./rule-on-roll")).RuleOnRoll);

function isRulingOn({ kind, struck, view }: EntryView, entryId: string): boolean {
  return kind === "ruling" && !struck && isObject(view) && view.entryId === entryId;
}

/** A critical does nothing by itself, so its card invites the GM to say what it does. */
export function RuleOnCritical({
  entry,
  throws,
}: {
  entry: EntryView;
  throws: readonly ThrowView[];
}): ReactNode {
  const t = useTranslations("checks");
  const [ruling, setRuling] = useState(false);
  const { role } = useViewer();
  const { readOnly } = useTable();
  const open =
    role === "gm" && !readOnly && !entry.struck && throws.some(({ die }) => die?.critical);
  const wanted = useTableState(
    ({ replica }) => open && !replica.entries.some((each) => isRulingOn(each, entry.id)),
  );
  if (!wanted) return null;
  return (
    <>
      <Button
        variant="ghost"
        className="-my-2 -ml-2 self-start px-2! text-sm text-amber! print:hidden"
        onClick={() => setRuling(true)}
      >
        {t("ruleOnCritical")}
      </Button>
      {ruling && (
        <Dialog title={t("ruleOnCritical")} onClose={() => setRuling(false)}>
          <RuleOnRoll entry={entry} onClose={() => setRuling(false)} />
        </Dialog>
      )}
    </>
  );
}
