import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { NpcOptions } from "@/client/kit/characters/npc-options";
import type { Npc } from "@/client/kit/characters/use-npcs";
import { useCommand } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { toast } from "@/client/ui/toast";

export function TakeNumbers({
  character: { id: characterId, name },
  onClose,
}: CharacterProps & { onClose: () => void }): ReactNode {
  const t = useTranslations("prep.npcs");
  const locale = useLocale();
  const { send, busy } = useCommand();

  async function take(origin: Npc["origin"]): Promise<void> {
    if (!(await send({ type: "character.numbers", characterId, ...origin, locale }))) return;
    toast(t("numbersTaken", { name }), "good");
    onClose();
  }

  return (
    <>
      <p className="text-sm text-quiet">{t("numbersHint", { name })}</p>
      <NpcOptions
        offers={({ subject }) => subject !== characterId}
        busy={busy}
        onPick={(origin) => void take(origin)}
      />
    </>
  );
}
