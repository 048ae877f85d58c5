import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Checkbox, SelectField } from "@/client/ui/fields";
import type { Characters } from "@/rules/core/characters/character";
import type { Item } from "@/rules/core/things/item";
import { stashIn } from "@/rules/core/things/lookup";
import type { Thing } from "@/rules/core/things/outfit";
import { labelOf, nameOf, NO_LABEL } from "@/rules/core/things/pockets";
import { tariffOf } from "@/rules/core/things/prices";
import { useDraft } from "../drafts";
import { useView } from "../hooks";
import { CommandForm } from "../prep/command-form";
import { useWords } from "../words";
import { useHandling } from "./handling";
import { intoView } from "./into-view";
import { type ItemFacts, ItemFields } from "./item-fields";
import { ownerOf } from "./owner";

interface FormProps {
  holderId: string;
  onDone: () => void;
}

const BLANK = { name: "", count: 1, grams: 0, broken: false, ...NO_LABEL, gear: "" };

function keyOf({ gear }: Item): string {
  return `${gear?.sort} ${gear?.row}`;
}

export function AddItem({ holderId, onDone }: FormProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { outfit } = useHandling();
  const draft = useDraft(`item:${holderId}`, BLANK);
  const { name, count, grams } = draft.value;
  const catalogue = view.viewer.role === "gm" ? outfit.catalogue(view) : [];
  const listed = catalogue.find((item) => keyOf(item) === draft.value.gear);
  const what = listed?.gear
    ? { name: listed.name, gear: { sort: listed.gear.sort, row: listed.gear.row } }
    : { name, grams };
  // Only an NPC keeps an artefact out of sight, to be found by its looks.
  const holder = view.find<Characters>("character", holderId);
  const named = listed?.gear?.sort === "artefact" && !(holder?.npc && holder.seatId === null);
  return (
    <div ref={intoView} className="flex flex-col gap-3">
      <CommandForm
        action={t("ui.add")}
        draft={draft}
        command={{
          type: "item.add",
          ...ownerOf(view, holderId),
          ...what,
          count,
          ...labelOf(draft.value),
        }}
        onSent={onDone}
      >
        {catalogue.length > 0 && (
          <SelectField
            label={t("things.what")}
            hint={named && t("things.trueName")}
            value={draft.value.gear}
            onChange={(gear) => draft.change({ gear })}
            options={[
              { value: "", title: t("things.ownItem") },
              ...catalogue.map((item) => ({ value: keyOf(item), title: localized(nameOf(item)) })),
            ]}
          />
        )}
        <ItemFields draft={draft} fixed={listed ? ["name", "grams"] : []} />
      </CommandForm>
      {!draft.changed && (
        <Button variant="ghost" onClick={onDone}>
          {t("ui.cancel")}
        </Button>
      )}
    </div>
  );
}

/** It sends only what was changed, so that it keeps whatever a player has used up meanwhile. */
export function EditItem({ thing, holderId, onDone }: FormProps & { thing: Thing }): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { id: itemId, name, count, grams, broken } = thing;
  const terms = stashIn(view, holderId)?.terms;
  const price = terms && !thing.relic ? tariffOf(terms, "").asks(thing) : thing.price;
  const saved: ItemFacts = { name, count, grams, broken, ...labelOf(thing), price };
  const draft = useDraft(`item:${holderId}:${itemId}`, saved);
  const before = new Map<string, unknown>(Object.entries(saved));
  const changes = Object.entries(draft.value).filter(([key, value]) => before.get(key) !== value);
  const kept = Boolean(thing.worn ?? thing.relic);
  return (
    <CommandForm
      action={t("ui.save")}
      draft={draft}
      command={{
        type: "item.update",
        ...ownerOf(view, holderId),
        itemId,
        ...Object.fromEntries(changes),
      }}
      onSent={onDone}
    >
      <ItemFields
        draft={draft}
        fixed={kept ? ["name", "count", "grams"] : thing.gear ? ["name", "grams"] : []}
      />
      {!kept && (
        <Checkbox
          label={t("things.broken")}
          checked={draft.value.broken}
          onChange={(value) => draft.change({ broken: value })}
        />
      )}
    </CommandForm>
  );
}
