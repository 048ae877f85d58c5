import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/app/_table/hooks";
import { Button, type ButtonProps } from "@/app/_ui/button";
import { fightIn } from "@/rules/aquarius/rounds/order";

export function EndTurn(
  look: Pick<ButtonProps, "variant" | "size" | "className" | "aria-keyshortcuts">,
): ReactNode {
  const t = useTranslations("rounds");
  const { send, busy } = useCommand();
  const turnId = useFromView((view) => fightIn(view)?.turnId);
  if (!turnId) return null;
  return (
    <Button {...look} busy={busy} onClick={() => void send({ type: "turn.end", turnId })}>
      {t("endTurn")}
    </Button>
  );
}
