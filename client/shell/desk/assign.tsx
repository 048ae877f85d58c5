import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Avatar } from "@/client/ui/avatar";
import { OptionCard } from "@/client/ui/option";
import type { Seats } from "@/rules/core/seats/seat";
import { useCommand, useFromView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";

export function Assign({
  character,
  onClose,
}: CharacterProps & { onClose: () => void }): ReactNode {
  const t = useTranslations("desk.assign");
  const players = useFromView((view) =>
    view.all<Seats>("seat").filter(({ role, status }) => role === "player" && status === "active"),
  );
  const { send, busy } = useCommand();

  async function assign(seatId: string | null): Promise<void> {
    if (await send({ type: "character.assign", characterId: character.id, seatId })) onClose();
  }

  return (
    <>
      <p className="text-quiet">{t("hint", { name: character.name })}</p>
      {players.map(({ id, name, colour }) => (
        <OptionCard
          key={id}
          title={name}
          leading={<Avatar name={name} colour={colour} />}
          primary={id === character.seatId}
          detail={id === character.seatId && t("current")}
          busy={busy}
          onClick={() => void assign(id)}
        />
      ))}
      <OptionCard
        title={t("nobody")}
        detail={t("nobodyDetail")}
        busy={busy}
        onClick={() => void assign(null)}
      />
    </>
  );
}
