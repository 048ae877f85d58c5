import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useDeclaration } from "../rounds/declaration";

/** The round's count of actions, on the turn's map: a drag spends one, and settles the count. */
export function ActionCount({ characterId }: { characterId: string }): ReactNode {
  const t = useTranslations("onMap");
  const { input, choice } = useDeclaration(characterId);
  if (!choice || choice.most < 2) return null;
  return (
    <select
      aria-label={t("actionCount")}
      value={input.actions}
      onChange={(event) => choice.choose(Number(event.target.value))}
      className="h-11 rounded-xl border border-edge bg-card px-1.5 text-sm"
    >
      {Array.from({ length: choice.most }, (_, index) => (
        <option key={index} value={index + 1}>
          {t("actions", { count: index + 1 })}
        </option>
      ))}
    </select>
  );
}
