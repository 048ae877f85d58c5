import { defineAction } from "../command";
import { announce } from "../entries/notice";
import { phrase, type Phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Table } from "../table";
import type { RuleSettings } from "../tables/settings";
import { checkedValues, valuesSchema, verifyRules } from "./checking";
import { formsOf, type Values } from "./forms";
import { fieldChanges } from "./wording";

function settingsNamed(table: Table, name: string): RuleSettings {
  const found = table.ruleset.settings.find((settings) => settings.name === name);
  return found ?? refuse("no-such-rule", { name }, "missing");
}

function change(table: Table, settings: RuleSettings, given: Values): Phrase {
  const before: Values = Object(table.one(settings));
  const values = checkedValues(settings.fields, given, settings.title);
  table.set(settings, { ...before, ...values });
  verifyRules(table);
  for (const { label, ...change } of fieldChanges(formsOf(settings.fields), before, values)) {
    announce(table, phrase("setting-changed", { setting: label, ...change }), { tone: "ruling" });
  }
  return phrase("house-rule", { title: settings.title });
}

export const editSettings = defineAction({
  type: "settings.update",
  who: "gm",
  input: { name: idSchema, values: valuesSchema },
  run: (table, { name, values }) => change(table, settingsNamed(table, name), values),
});

export const resetSettings = defineAction({
  type: "settings.reset",
  who: "gm",
  input: { name: idSchema },
  run(table, { name }) {
    const settings = settingsNamed(table, name);
    return change(table, settings, Object(settings.initial));
  },
});
