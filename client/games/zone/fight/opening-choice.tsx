import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import { ChoiceGrid } from "@/client/ui/choices";
import { Checkbox } from "@/client/ui/fields";
import { usualTarget } from "@/rules/zone/checks/odds";
import type { Setup } from "@/rules/zone/fight/start";

const OPENINGS = ["met", "foes", "party"] as const;

interface OpeningChoiceProps {
  /** Undefined if both sides see each other. */
  value: Setup["ambush"];
  onChange: (ambush: Setup["ambush"]) => void;
}

export function OpeningChoice({ value, onChange }: OpeningChoiceProps): ReactNode {
  const t = useTranslations("fight.opening");
  const target = useFromView((view) => usualTarget(view, "spot"));
  return (
    <>
      <ChoiceGrid
        label={t("label")}
        columns={1}
        className="@xl:[&>div]:grid-cols-3"
        options={OPENINGS.map((opening) => ({
          value: opening,
          title: t(opening),
          detail: t(`${opening}Detail`),
        }))}
        value={value?.by ?? "met"}
        onChange={(by) => onChange(by === "met" ? undefined : { by, spot: value?.spot ?? true })}
      />
      {value && (
        <Checkbox
          label={t("spot")}
          hint={t("spotHint", { target })}
          checked={value.spot}
          onChange={(spot) => onChange({ ...value, spot })}
        />
      )}
    </>
  );
}
