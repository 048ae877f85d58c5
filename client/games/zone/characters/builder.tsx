import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useDraft } from "@/client/kit/drafts";
import { useCommand, useView } from "@/client/kit/hooks";
import type { BuilderProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Button, IconButton } from "@/client/ui/button";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { ErrorText, SelectField, TextArea, TextField } from "@/client/ui/fields";
import { Heading } from "@/client/ui/headings";
import { Stepper } from "@/client/ui/stepper";
import { LIMITS } from "@/rules/core/limits";
import { getRow, rowsOf, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { ClassTable, WeaponTable } from "@/rules/zone/characters/weapon-tables";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "@/rules/zone/characters/attributes";
import { MOST } from "@/rules/zone/characters/bounds";
import { sheetFrom } from "@/rules/zone/characters/build";
import { loadOf } from "@/rules/zone/finds/load";
import type { FigureView } from "@/rules/zone/characters/sheet";
import type { CharacterSettings, PerkTable } from "@/rules/zone/characters/tables";
import { AddItem, NO_ITEM } from "./add-item";
import { type Draft, draftFrom, startOf, swapped } from "./draft";
import { perkEffect } from "./perk-effect";
import { SCORE_GRID } from "./score-grid";
import { scoreText } from "./scores";
import { allowanceText } from "./weapons";
import { LoadBar, Weight } from "./weight";

interface StepProps {
  draft: Draft;
  change: (fields: Partial<Draft>) => void;
}

function Talents({ draft, change }: StepProps): ReactNode {
  const words = useWords();
  const { t, localized } = words;
  const view = useView();
  const { startingScores, startingPerks } = settingsOf<CharacterSettings>(view, "characters");
  const scores = [...new Set(startingScores)]
    .sort((a, b) => b - a)
    .map((value) => ({ value, title: scoreText(value) }));
  const full = draft.perks.length >= startingPerks;
  return (
    <>
      <Heading as="h3" size="small">
        {t("sheet.attributes")}
      </Heading>
      <p className="-mt-2 text-sm text-quiet">
        {t("builder.scoresHint", { scores: startingScores.join(", ") })}
      </p>
      <div className={SCORE_GRID}>
        {ATTRIBUTES.map((attribute) => (
          <SelectField
            key={attribute}
            label={localized(ATTRIBUTE_NAMES[attribute])}
            hint={t(`builder.use.${attribute}`)}
            options={scores}
            value={draft.attributes[attribute]}
            onChange={(score) =>
              change({ attributes: swapped(draft.attributes, attribute, score) })
            }
          />
        ))}
      </div>
      <Heading as="h3" size="small">
        {t("sheet.perks")}
      </Heading>
      <MultiChoiceGrid
        label={t("builder.perks", { count: draft.perks.length, max: startingPerks })}
        className="-mt-2 @xl:[&>div]:grid-cols-4"
        options={rowsOf<PerkTable>(view, "perks").map((row) => ({
          value: row.id,
          title: localized(row.name),
          detail: perkEffect(row, words),
          reason: full && !draft.perks.includes(row.id) ? perkEffect(row, words) : null,
        }))}
        values={draft.perks}
        onChange={(perks) => change({ perks })}
      />
    </>
  );
}

function Kit({ draft, change }: StepProps): ReactNode {
  const words = useWords();
  const { t, localized } = words;
  const view = useView();
  // What weighs nothing is part of a creature, and not for a stalker to buy.
  const weapons = rowsOf<WeaponTable>(view, "weapons").filter(({ grams }) => grams > 0);
  return (
    <>
      <Heading as="h3" size="small">
        {t("sheet.weapons")}
      </Heading>
      <MultiChoiceGrid
        label={t("builder.weapons")}
        columns={1}
        className="-mt-2 @xl:[&>div]:grid-cols-2"
        options={weapons.map((row) => {
          const weaponClass = getRow<ClassTable>(view, "weapon-classes", row.class);
          return {
            value: row.id,
            title: localized(row.name),
            detail: (
              <>
                {localized(weaponClass.name)} · {allowanceText(weaponClass, words)} ·{" "}
                <Weight grams={row.grams} />
              </>
            ),
          };
        })}
        values={draft.weapons}
        onChange={(chosen) => change({ weapons: chosen })}
      />
      <Stepper
        label={t("sheet.grenades")}
        max={MOST.grenades}
        value={draft.grenades}
        onChange={(grenades) => change({ grenades })}
      />
      <Heading as="h3" size="small">
        {t("sheet.belongings")}
      </Heading>
      <ul className="-my-2 empty:hidden">
        {draft.items.map(({ name, grams }, index) => (
          <li key={index} className="flex items-center gap-2">
            <span className="min-w-0 flex-1">{name}</span>
            <Weight grams={grams} />
            <IconButton
              label={t("sheet.remove", { name })}
              onClick={() => change({ items: draft.items.toSpliced(index, 1) })}
            >
              <Trash2 aria-hidden size={18} />
            </IconButton>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Builder({ character, onClose }: BuilderProps<FigureView>): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { send, busy, error } = useCommand({ inline: true });
  const kept = useDraft(`builder:${character?.id ?? "new"}`, startOf(character));
  const draft = draftFrom(view, kept.value);
  const change = (fields: Partial<Draft>): void => kept.change(fields);
  const [item, setItem] = useState(NO_ITEM);
  // An item that was typed in goes with the sheet, whether or not "Add" was pressed.
  const items = item.name.trim() ? [...draft.items, item] : draft.items;

  function addItem(): void {
    change({ items });
    setItem(NO_ITEM);
  }

  async function submit(): Promise<void> {
    const characterId = character?.id;
    if (await send({ type: "character.submit", characterId, ...draft, items }, kept)) onClose();
  }

  return (
    <>
      <TextField
        label={t("builder.name")}
        hint={t("builder.kept")}
        maxLength={LIMITS.name}
        value={draft.name}
        onChange={(name) => change({ name })}
      />
      <Talents draft={draft} change={change} />
      <Kit draft={draft} change={change} />
      <AddItem item={item} onChange={setItem} onAdd={addItem} />
      <LoadBar load={loadOf(view, sheetFrom(view, draft))} />
      <TextArea
        label={t("sheet.story")}
        maxLength={MOST.story}
        value={draft.story}
        onChange={(story) => change({ story })}
      />
      <ErrorText>{error}</ErrorText>
      {!draft.name.trim() && <p className="text-sm text-amber">{t("builder.needsName")}</p>}
      <Button
        variant="primary"
        size="large"
        busy={busy || !!kept.waiting}
        disabled={!draft.name.trim()}
        onClick={() => void submit()}
      >
        {t(view.viewer.role === "gm" ? "builder.create" : "builder.submit")}
      </Button>
    </>
  );
}
