import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCommand, useView } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import { ErrorText, NumberField, TextField } from "@/app/_ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { CharacterChoice, chosenOrParty } from "./character-choice";

export function AwardXp({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("award");
  const { send, busy, error } = useCommand({ inline: true });
  const [ids, setIds] = useState<string[]>([]);
  const [xp, setXp] = useState(3);
  const [reason, setReason] = useState("");
  const characterIds = chosenOrParty(useView(), ids).map(({ id }) => id);

  async function award(): Promise<void> {
    if (await send({ type: "xp.award", characterIds, xp, reason })) onClose();
  }

  return (
    <>
      <CharacterChoice label={t("who")} values={ids} onChange={setIds} partyOnly />
      <NumberField label={t("xp")} value={xp} onChange={setXp} min={1} max={1000} />
      <TextField label={t("reason")} value={reason} onChange={setReason} maxLength={LIMITS.line} />
      {error && <ErrorText>{error}</ErrorText>}
      <Button
        variant="primary"
        size="large"
        busy={busy}
        disabled={characterIds.length === 0}
        onClick={() => void award()}
      >
        {characterIds.length === 0 ? t("nobody") : t("give", { xp, count: characterIds.length })}
      </Button>
    </>
  );
}
