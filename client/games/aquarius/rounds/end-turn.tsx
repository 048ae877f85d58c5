import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useFromView } from "@/client/kit/hooks";
import type { ButtonProps } from "@/client/ui/button";
import { fightIn } from "@/rules/aquarius/rounds/order";

export function EndTurn(
  look: Pick<ButtonProps, "variant" | "size" | "className" | "aria-keyshortcuts">,
): ReactNode {
  const t = useTranslations("rounds");
  const turnId = useFromView((view) => fightIn(view)?.turnId);
  if (!turnId) return null;
  return (
    <CommandButton {...look} command={{ type: "turn.end", turnId }}>
      {t("endTurn")}
    </CommandButton>
  );
}
