import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { HandlingProps } from "@/client/kit/slots/slots";
import { HandlingContext } from "@/client/kit/things/handling";
import { figureIn } from "@/rules/zone/characters/cast";
import { fighterIn } from "@/rules/zone/fight/lookup";
import { outfit } from "@/rules/zone/things/outfit";
import { useActionBar } from "../fight/use-special-action";

export function Handling({ character, children }: HandlingProps): ReactNode {
  const t = useTranslations("things");
  const view = useView();
  const characterId = character?.id;
  const reason = useActionBar(figureIn(view, characterId));
  const fighter = fighterIn(view, characterId ?? "");
  const cost = fighter && <p className="text-xs text-quiet">{t("takesAction")}</p>;
  const effort = { characterId, moment: fighter?.turnId };
  return <HandlingContext value={{ outfit, effort, reason, cost }}>{children}</HandlingContext>;
}
