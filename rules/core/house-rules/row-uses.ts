import { characters } from "../characters/character";
import { sameJson } from "../json";
import type { Localized } from "../localized";
import { encounters } from "../prep/encounters";
import { SINGLETON_ID } from "../protocol";
import { Reader } from "../records/reader";
import { Overlay } from "../records/store";
import { Refusal, refuse } from "../refusal";
import type { RuleTable } from "../rule-tables/rule-table";
import { versionOf } from "../versions";
import { isRequired } from "./forms";

/** Who would miss a row of a table. */
export interface RowUse {
  id: string;
  /** The characters whose sheets have it. While there are any, it cannot be removed. */
  holders: string[];
  /** The ready-made characters and foes that would come without it. */
  templates: Localized[];
  /** The saved encounters that bring those in. */
  encounters: string[];
}

function without(reader: Reader, table: RuleTable, rowId: string): Reader {
  const trial = new Overlay(reader.records);
  const key = { kind: table.kind, id: SINGLETON_ID };
  const rows = reader.one(table).rows.filter(({ id }) => id !== rowId);
  trial.set(key, { ...key, version: versionOf(table), rev: 0, data: { rows } });
  return new Reader(reader.ruleset, trial);
}

function isRefused(trial: Reader): boolean {
  try {
    for (const topic of trial.ruleset.topics) topic.verify?.(trial);
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

/** Rows that nobody would miss are left out. A row is tried only if some sheet names its id. */
export function rowUses(reader: Reader, name: string): RowUse[] {
  const table =
    reader.ruleset.ruleTables.find((each) => each.name === name) ??
    refuse("no-such-rule", { name }, "missing");
  const sheets = reader.everywhere
    .all(characters)
    .map((character) => ({ name: character.name, text: JSON.stringify(character.sheet) }));
  const stock = reader.ruleset.templates(reader).map((template) => {
    const sheet = template.sheet(reader, "en");
    return { template, sheet, text: JSON.stringify(sheet) };
  });
  const plans = reader.everywhere.all(encounters);

  return reader.one(table).rows.flatMap(({ id }) => {
    const namesIt = ({ text }: { text: string }): boolean => text.includes(JSON.stringify(id));
    const [named, candidates] = [sheets.filter(namesIt), stock.filter(namesIt)];
    if (isRequired(table, id) || named.length + candidates.length === 0) return [];
    const trial = without(reader, table, id);
    const losers = candidates
      .filter(({ template, sheet }) => !sameJson(template.sheet(trial, "en"), sheet))
      .map(({ template }) => template);
    const holders = isRefused(trial) ? named.map((holder) => holder.name).sort() : [];
    if (holders.length + losers.length === 0) return [];
    const touched = plans.filter(({ foes }) =>
      foes.some(({ templateId }) => losers.some((loser) => loser.id === templateId)),
    );
    return {
      id,
      holders,
      templates: losers.map((loser) => loser.name),
      encounters: touched.map((plan) => plan.name).sort(),
    };
  });
}
