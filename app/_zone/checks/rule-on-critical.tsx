import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useTable, useViewer } from "@/app/_table/hooks";
import { lazily } from "@/app/_table/slots";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import type { EntryView } from "@/rules/core/protocol";
import type { ThrowView } from "@/rules/zone/checks/throw";

export const RuleOnRoll = lazily(async () => (await import("./rule-on-roll")).RuleOnRoll);

/** A critical does nothing by itself, so its card invites the GM to say what it does. */
export function RuleOnCritical({
  entry,
  throws,
}: {
  entry: EntryView;
  throws: readonly ThrowView[];
}): ReactNode {
  const t = useTranslations("checks");
  const [open, setOpen] = useState(false);
  const { role } = useViewer();
  const { readOnly } = useTable();
  if (role !== "gm" || readOnly || entry.struck || !throws.some(({ die }) => die?.critical))
    return null;
  return (
    <>
      <Button className="self-start text-sm print:hidden" onClick={() => setOpen(true)}>
        {t("ruleOnCritical")}
      </Button>
      {open && (
        <Dialog title={t("ruleOnCritical")} onClose={() => setOpen(false)}>
          <RuleOnRoll entry={entry} onClose={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
