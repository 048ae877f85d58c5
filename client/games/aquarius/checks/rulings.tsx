import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/client/kit/hooks";
import { OverruleOutcome } from "@/client/kit/rolls/overrule";
import { Button } from "@/client/ui/button";
import type { EntryView } from "@/rules/core/protocol";
import { rollOn } from "@/rules/aquarius/checks/card-text";

export function Overrule({ entry, onClose }: { entry: EntryView; onClose: () => void }): ReactNode {
  return <OverruleOutcome entryId={entry.id} outcome={rollOn(entry)?.outcome} onClose={onClose} />;
}

export function RefreshLuck({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("checks");
  const { send, busy } = useCommand();

  async function refresh(): Promise<void> {
    if (await send({ type: "luck.refresh" })) onClose();
  }

  return (
    <>
      <p className="text-quiet">{t("refreshHint")}</p>
      <Button variant="primary" size="large" busy={busy} onClick={() => void refresh()}>
        {t("refreshNow")}
      </Button>
    </>
  );
}
