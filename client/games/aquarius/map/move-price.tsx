import { useTranslations } from "next-intl";
import { type ReactNode, useImperativeHandle } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { MovePriceProps } from "@/client/kit/slots/slots";
import { strideOf } from "@/rules/aquarius/moves/stride";
import { useDeclaration } from "../rounds/declaration";

/** It goes by the count of actions that is chosen on the turn's screen. */
export function MovePrice({ characterId, handle }: MovePriceProps): ReactNode {
  const t = useTranslations("onMap");
  const refusal = useRefusal();
  const view = useView();
  const { actions } = useDeclaration(characterId).input;
  useImperativeHandle(handle, () => (route) => {
    const stride = strideOf(view, route, actions);
    if (!stride) return null;
    const { command, last, obstacle } = stride;
    const cost =
      command.type === "turn.sprint" ? t("costSprint") : t(last ? "costLastMove" : "costMove");
    return {
      command,
      cost,
      metres: command.metres,
      refusal: obstacle ? refusal(obstacle) : undefined,
    };
  });
  return null;
}
