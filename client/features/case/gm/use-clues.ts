import { useView } from "@/client/kit/hooks";
import { useWrittenClues } from "@/client/kit/pages/written-clues";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { isOfParty } from "@/rules/core/characters/party";
import { knownBy } from "@/rules/core/knowledge/lookup";
import { clueRows, type Lead, leadsOf, type Row } from "./rows";

interface Clues {
  /** Undefined until the pages' clues have come. */
  rows: Row[] | undefined;
  found: number;
  leads: Lead[];
  party: CharacterView[];
  error: string | undefined;
}

export function useClues(): Clues {
  const view = useView().everywhere;
  const { data, error } = useWrittenClues();
  const party = castOf(view).filter(isOfParty);
  const rows = data && clueRows(view, data);
  const isFound = ({ thingId = "" }: Row): boolean =>
    party.some(({ id }) => knownBy(view, id, thingId));
  return {
    rows,
    party,
    error,
    found: rows?.filter(isFound).length ?? 0,
    leads: leadsOf(rows ?? [], isFound),
  };
}
