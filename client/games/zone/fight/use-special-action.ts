import { useTranslations } from "next-intl";
import { useView } from "@/client/kit/hooks";
import type { OptionCardProps } from "@/client/ui/option";
import { isBlocked } from "@/rules/core/prompts/waiting";
import type { FigureView } from "@/rules/zone/characters/sheet";
import type { Kind } from "@/rules/zone/characters/check-kinds";
import { prospectOf } from "@/rules/zone/checks/odds";
import { fighterIn } from "@/rules/zone/fight/lookup";
import { formulaOf } from "../checks/prospect-card";

/** Why a character cannot take an action now, or null if they can. Outside a fight it is free. */
export function useActionBar(character: FigureView | undefined): string | null {
  const t = useTranslations("refusal");
  const view = useView();
  if (!character) return null;
  const { id, name, outward } = character;
  const fighter = fighterIn(view, id);
  if (outward.condition !== "able") return t("unable", { name, condition: outward.condition });
  if (isBlocked(view, id)) return t("waiting-on-prompt", { name });
  if (fighter && !fighter.acting) return t("not-your-turn", { name });
  return fighter && !fighter.action ? t("token-spent", { name, token: "action" }) : null;
}

/** The cost and the chance of identifying, healing or repairing, for its `OptionCard`. */
export function useSpecialAction(
  character: FigureView,
  test: Kind,
): Pick<OptionCardProps, "detail" | "chance" | "reason"> {
  const t = useTranslations();
  const view = useView();
  const reason = useActionBar(character);
  if (!character.sheet) return { reason };
  const { parts, target, chance } = prospectOf(view, character.sheet, { test });
  const roll = `${formulaOf(parts)} ${t("checks.versus", { target: target ?? 0 })}`;
  return {
    reason,
    chance,
    detail: fighterIn(view, character.id) ? `${roll} · ${t("fight.takesAction")}` : roll,
  };
}
