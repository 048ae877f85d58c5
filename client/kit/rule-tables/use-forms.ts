import { createContext, use, useMemo } from "react";
import { useFromView } from "../hooks";
import { openRows, type Row, type RuleForms, type TableForm } from "@/rules/core/house-rules/forms";
import type { RuleTable } from "@/rules/core/rule-tables/rule-table";

export const FormsContext = createContext<RuleForms>({ tables: [], settings: [] });

export function useForms(): RuleForms {
  return use(FormsContext);
}

export function useRows(form: TableForm): Row[] {
  const table = useFromView((view) => view.maybe<RuleTable>(`table.${form.name}`));
  return useMemo(() => openRows(table?.rows ?? []), [table]);
}
