import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { Menu } from "@/client/ui/menu";
import { figureIn } from "@/rules/zone/characters/cast";
import { canAct } from "@/rules/zone/characters/severity";
import type { FighterView } from "@/rules/zone/fight/fight";
import { fightIn } from "@/rules/zone/fight/lookup";

export function FighterMenu({ fighter, name }: { fighter: FighterView; name: string }): ReactNode {
  const t = useTranslations("fight.rule");
  const { send } = useCommand();
  const preyId = useFromView((view) => fightIn(view)?.preyId);
  const { id: characterId, acting, side } = fighter;
  const outward = useFromView((view) => figureIn(view, characterId)?.outward);
  const able = outward !== undefined && canAct(outward);
  return (
    <Menu
      label={t("menu", { name })}
      items={[
        able &&
          !acting && {
            label: t("giveTurn"),
            onSelect: () => void send({ type: "turn.give", characterId }),
          },
        ...(["attack", "action"] as const).map((token) => ({
          label: t(fighter[token] ? "take" : "grant", { token }),
          onSelect: () =>
            void send({ type: "fight.grant", characterId, token, held: !fighter[token] }),
        })),
        able &&
          side === "party" &&
          !!preyId &&
          preyId !== characterId && {
            label: t("makePrey"),
            onSelect: () => void send({ type: "prey.set", characterId }),
          },
        {
          label: t("leave"),
          danger: true,
          onSelect: () => void send({ type: "fight.remove", characterId }),
        },
      ]}
    />
  );
}
