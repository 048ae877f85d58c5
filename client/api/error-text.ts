import { useTranslations } from "next-intl";
import { useCallback } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { refusalOf } from "./refusal";

/** One sentence for anything that a call to the server threw. */
export function useErrorText(): (error: unknown) => string {
  const refusal = useRefusal();
  const t = useTranslations("ui");
  return useCallback(
    (error) => {
      const refused = refusalOf(error);
      return refused ? refusal(refused) : t("unreachable");
    },
    [refusal, t],
  );
}
