import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePage } from "../reading/context";
import { Done, SmallButton, useMarked } from "./small";

export function ReadOut({ text }: { text: string }): ReactNode {
  const t = useTranslations("pages");
  const { pageId, live } = usePage();
  const done = useMarked(pageId, text);
  if (!/[\p{L}\p{N}]/u.test(text)) return null;
  return (
    <div className="flex shrink-0 items-center gap-1 empty:hidden">
      {done && <Done>{t("wasRead")}</Done>}
      {live && (
        <SmallButton
          variant={done ? "ghost" : "plain"}
          command={{ type: "page.read", pageId, text }}
        >
          {t(done ? "again" : "readOut")}
        </SmallButton>
      )}
    </div>
  );
}
