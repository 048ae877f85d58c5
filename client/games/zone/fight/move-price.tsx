import { useTranslations } from "next-intl";
import { type ReactNode, useImperativeHandle } from "react";
import { useView } from "@/client/kit/hooks";
import type { MovePriceProps } from "@/client/kit/slots/slots";
import { strideOf } from "@/rules/zone/fight/stride";
import { useActionBar } from "./use-special-action";
import { figureIn } from "@/rules/zone/characters/cast";

export function MovePrice({ characterId, handle }: MovePriceProps): ReactNode {
  const t = useTranslations("fight");
  const view = useView();
  const bar = useActionBar(figureIn(view, characterId));
  useImperativeHandle(handle, () => (route) => {
    const command = strideOf(view, route);
    return command && { command, cost: t("takesAction"), refusal: bar ?? undefined };
  });
  return null;
}
