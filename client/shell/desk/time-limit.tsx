import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useFromView } from "@/client/kit/hooks";
import { ChoiceGrid } from "@/client/ui/choices";
import { spanOf } from "@/rules/core/waits/span";
import type { TimeLimit } from "@/rules/core/waits/time-limit";

const OFF = 0;
const [MINUTE, HOUR, DAY] = [60, 3_600, 86_400];
const OFFERED = [
  OFF,
  ...[1, 2, 5, 15].map((count) => count * MINUTE),
  ...[1, 4, 12].map((count) => count * HOUR),
  ...[1, 2, 3, 7].map((count) => count * DAY),
];

export function TimeLimitTool({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const current = useFromView((view) => view.one<TimeLimit>("time-limit").seconds ?? OFF);
  const [chosen, setChosen] = useState(current);
  const options = [...new Set([...OFFERED, current])]
    .sort((a, b) => a - b)
    .map((value) => ({
      value,
      title: value === OFF ? t("waits.limit.off") : t("waits.limit.span", spanOf(value)),
    }));
  return (
    <>
      <p className="text-quiet">{t("waits.limit.hint")}</p>
      <ChoiceGrid
        label={t("waits.limit.label")}
        columns={3}
        options={options}
        value={chosen}
        onChange={setChosen}
      />
      <p className="text-sm text-quiet">{t("waits.limit.never")}</p>
      <CommandButton
        variant="primary"
        size="large"
        command={{ type: "wait.limit", seconds: chosen === OFF ? null : chosen }}
        onDone={onClose}
      >
        {t("ui.save")}
      </CommandButton>
    </>
  );
}
