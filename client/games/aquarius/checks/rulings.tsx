import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";
import type { EntryView } from "@/rules/core/protocol";
import { rollOn } from "@/rules/aquarius/checks/card-text";

export function Overrule({ entry, onClose }: { entry: EntryView; onClose: () => void }): ReactNode {
  const t = useTranslations("checks");
  const { send, busy, error } = useCommand({ inline: true });

  async function rule(success: boolean): Promise<void> {
    if (await send({ type: "check.overrule", entryId: entry.id, success })) onClose();
  }

  return (
    <>
      <p className="text-quiet">{t("overruleHint")}</p>
      {(["success", "failure"] as const).map((outcome) => (
        <OptionCard
          key={outcome}
          title={t(`rule.${outcome}`)}
          reason={rollOn(entry)?.outcome === outcome ? t("alreadySo") : null}
          busy={busy}
          onClick={() => void rule(outcome === "success")}
        />
      ))}
      {error && <ErrorText>{error}</ErrorText>}
    </>
  );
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
