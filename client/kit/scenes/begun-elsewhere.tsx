import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";

/** Stands by words that were begun in another scene, and which wait until their author accepts this one. */
export function BegunElsewhere({ onAccept }: { onAccept: () => void }): ReactNode {
  const t = useTranslations("scenes");
  return (
    <div role="status" className="flex items-center justify-between gap-2 text-sm text-amber">
      {t("begunElsewhere")}
      <Button className="shrink-0" onClick={onAccept}>
        {t("belongsHere")}
      </Button>
    </div>
  );
}
