import { defineAction } from "../command";
import { announce } from "../entries/notice";
import { phrase, type Phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import type { RuleSettings } from "../rule-tables/settings";
import { checkedValues, valuesSchema, verifyRules } from "./checking";
import { formsOf, type Values } from "./forms";
import { fieldChanges } from "./wording";

function settingsNamed(tx: Transaction, name: string): RuleSettings {
  const found = tx.ruleset.settings.find((settings) => settings.name === name);
  return found ?? refuse("no-such-rule", { name }, "missing");
}

function change(tx: Transaction, settings: RuleSettings, given: Values): Phrase {
  const before: Values = Object(tx.one(settings));
  const values = checkedValues(settings.fields, given, settings.title);
  tx.set(settings, { ...before, ...values });
  verifyRules(tx);
  for (const { label, ...change } of fieldChanges(formsOf(settings.fields), before, values)) {
    announce(tx, phrase("setting-changed", { setting: label, ...change }), {
      tone: "ruling",
      audience: "table",
    });
  }
  return phrase("house-rule", { title: settings.title });
}

export const editSettings = defineAction({
  type: "settings.update",
  who: "gm",
  input: { name: idSchema, values: valuesSchema },
  run: (tx, { name, values }) => change(tx, settingsNamed(tx, name), values),
});

export const resetSettings = defineAction({
  type: "settings.reset",
  who: "gm",
  input: { name: idSchema },
  run(tx, { name }) {
    const settings = settingsNamed(tx, name);
    return change(tx, settings, Object(settings.initial));
  },
});
