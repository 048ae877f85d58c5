import { refuse } from "../refusal";
import type { View } from "../view";
import type { RuleSettings } from "./settings";
import type { RowOf, RuleTable } from "./rule-table";

/** `rowsOf<Weapons>(view, "weapons")`, in the browser or on the server. */
export function rowsOf<Of extends RuleTable>(view: View, name: Of["name"]): RowOf<Of>[] {
  return view.one<RuleTable>(`table.${name}`).rows;
}

export function findRow<Of extends RuleTable>(
  view: View,
  name: Of["name"],
  id: string,
): RowOf<Of> | undefined {
  return rowsOf<Of>(view, name).find((row) => row.id === id);
}

export function getRow<Of extends RuleTable>(view: View, name: Of["name"], id: string): RowOf<Of> {
  return findRow<Of>(view, name, id) ?? refuse("no-such-row", { id }, "missing");
}

export function settingsOf<Of extends RuleSettings>(view: View, name: Of["name"]): Of["initial"] {
  return view.one<RuleSettings>(`settings.${name}`);
}
