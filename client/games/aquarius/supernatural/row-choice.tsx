import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { ChoiceGrid } from "@/client/ui/choices";
import { percent } from "@/client/ui/figures";
import { chanceOf, type Part } from "@/rules/aquarius/checks/pool";
import type { ReachTable } from "@/rules/aquarius/supernatural/tables";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";

interface RowChoiceProps {
  label: string;
  rows: RowOf<ReachTable>[];
  parts: Part[];
  value: string | undefined;
  onChange: (id: string) => void;
}

/** The rows of a table of difficulties, each with this pool's chance. */
export function RowChoice({ rows, parts, ...choice }: RowChoiceProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const options = rows.map(({ id, name, difficulty }) => ({
    value: id,
    title: localized(name),
    detail: `${t("checks.vs", { number: difficulty })} · ${percent(chanceOf(view, parts, difficulty))}`,
  }));
  return <ChoiceGrid {...choice} className="text-sm" options={options} />;
}
