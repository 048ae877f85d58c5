import { api } from "@/client/api/client";
import { useLoad, type Loaded } from "@/client/api/use-load";
import type { TemplateView } from "@/rules/core/characters/template";
import { useTable } from "../hooks";

/** The ready-made characters and, for a GM, foes. */
export function useTemplates(): Loaded<TemplateView[]> {
  const { campaignId } = useTable().access;
  return useLoad(campaignId, () => api.table.templates.query({ campaignId }));
}
