import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isCutOff } from "@/client/connection/state";
import { Button } from "@/client/ui/button";
import type { Draft } from "./drafts";
import { useTable, useTableState } from "./hooks";

/** Under a form: that it is waiting to be sent, with a way back; or else a way to drop its draft. */
export function DraftNote({
  draft: { waiting, changed, discard },
  dropLabel,
}: {
  draft: Pick<Draft<unknown>, "waiting" | "changed" | "discard">;
  dropLabel?: string;
}): ReactNode {
  const t = useTranslations("unsent");
  const { recall } = useTable();
  const cutOff = useTableState(isCutOff);
  if (waiting && cutOff) {
    return (
      <div className="flex items-center justify-between gap-2">
        <p role="status" className="text-sm text-amber">
          {t(waiting.recalled ? "recalling" : "waiting")}
        </p>
        {!waiting.recalled && (
          <Button onClick={() => recall(waiting.key, "form")}>{t("edit")}</Button>
        )}
      </div>
    );
  }
  return (
    changed && (
      <Button variant="ghost" disabled={!!waiting} onClick={discard}>
        {dropLabel ?? t("dropDraft")}
      </Button>
    )
  );
}
