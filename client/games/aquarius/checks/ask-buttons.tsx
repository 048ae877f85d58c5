import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { NumberField } from "@/client/ui/fields";
import { percent } from "@/client/ui/figures";
import { chanceOf, type Part } from "@/rules/aquarius/checks/pool";
import type { DifficultyTable } from "@/rules/aquarius/checks/tables";
import { rowsOf } from "@/rules/core/rule-tables/lookup";

interface AskButtonsProps {
  /** The pools of those who would roll; none while the request is incomplete. */
  pools: readonly Part[][];
  busy: boolean;
  onAsk: (difficulty: number | null) => void;
}

/** Picking the difficulty sends the request. Each one shows the odds, worst to best. */
export function AskButtons({ pools, busy, onAsk }: AskButtonsProps): ReactNode {
  const t = useTranslations("checks");
  const localized = useLocalized();
  const view = useView();
  const [other, setOther] = useState<number | null>(null);
  const disabled = pools.length === 0;

  function odds(difficulty: number): string {
    const chances = pools.map((parts) => chanceOf(view, parts, difficulty));
    return [...new Set([Math.min(...chances), Math.max(...chances)].map(percent))].join(" – ");
  }

  return (
    <fieldset className="flex min-w-0 flex-col gap-2 bg-ground wide:sticky wide:-bottom-4 wide:-mb-4 wide:pt-2 wide:pb-4">
      <legend className="float-left text-xs text-quiet">{t("askAgainst")}</legend>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] gap-2">
        {rowsOf<DifficultyTable>(view, "difficulties").map(({ id, name, difficulty }) => (
          <Button
            key={id}
            variant="primary"
            busy={busy}
            disabled={disabled}
            onClick={() => onAsk(difficulty)}
          >
            <span className="flex flex-col py-1">
              <span className="text-xl">{difficulty}</span>{" "}
              <span className="text-xs font-medium">{localized(name)}</span>{" "}
              <span className="text-xs font-normal">{disabled ? "—" : odds(difficulty)}</span>
            </span>
          </Button>
        ))}
      </div>
      <div className="grid grid-cols-2 items-start gap-2">
        <NumberField
          label={t("otherDifficulty")}
          hideLabel
          placeholder={t("otherDifficulty")}
          value={other}
          onChange={setOther}
          onClear={() => setOther(null)}
          min={0}
          max={1000}
        />
        <Button busy={busy} disabled={disabled} onClick={() => onAsk(other)}>
          {other === null
            ? t("noDifficulty")
            : `${t("vs", { number: other })}${disabled ? "" : ` · ${odds(other)}`}`}
        </Button>
      </div>
    </fieldset>
  );
}
