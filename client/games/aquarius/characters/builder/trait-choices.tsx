import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { Button, IconButton } from "@/client/ui/button";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { Disclosure } from "@/client/ui/disclosure";
import { TextField } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import type { TraitTable } from "@/rules/aquarius/characters/tables";
import { RITUAL_PRICE, ritualsIn } from "@/rules/aquarius/supernatural/ritual-list";
import { LIMITS } from "@/rules/core/limits";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { PartProps } from "./level-steppers";

function OwnTraits({ value: { ownTraits }, onChange }: PartProps<"ownTraits">): ReactNode {
  const t = useTranslations("builder");
  const [name, setName] = useState("");
  const [price, setPrice] = useState(0);

  function add(): void {
    onChange({ ownTraits: [...ownTraits, { name: name.trim(), price }] });
    setName("");
    setPrice(0);
  }

  return (
    <>
      {ownTraits.map((trait, index) => (
        <div key={index} className="flex items-center gap-2 pl-3">
          <span className="min-w-0 grow">{trait.name}</span>
          <span className="shrink-0 text-sm text-quiet">{t("costs", { price: trait.price })}</span>
          <IconButton
            label={t("remove", { name: trait.name })}
            onClick={() => onChange({ ownTraits: ownTraits.toSpliced(index, 1) })}
          >
            <X aria-hidden size={18} />
          </IconButton>
        </div>
      ))}
      <Disclosure summary={t("ownTrait")}>
        <TextField label={t("traitName")} value={name} onChange={setName} maxLength={LIMITS.name} />
        <Stepper
          label={t("traitPrice")}
          detail={t("traitPriceHint")}
          value={price}
          onChange={setPrice}
          min={-100}
          max={100}
        />
        <Button disabled={name.trim() === ""} onClick={add}>
          {t("addTrait")}
        </Button>
      </Disclosure>
    </>
  );
}

export function TraitChoices({
  value,
  onChange,
  priced,
}: PartProps<"traits" | "ownTraits" | "rituals">): ReactNode {
  const t = useTranslations("builder");
  const localized = useLocalized();
  const view = useView();
  return (
    <>
      <MultiChoiceGrid
        label={t("traits")}
        columns={1}
        values={value.traits}
        onChange={(traits) => onChange({ traits })}
        options={rowsOf<TraitTable>(view, "traits").map(({ id, name, price, effect }) => ({
          value: id,
          title: priced ? `${localized(name)} · ${t("costs", { price })}` : localized(name),
          detail: localized(effect),
        }))}
      />
      <OwnTraits value={value} onChange={onChange} />
      <MultiChoiceGrid
        label={priced ? t("ritualsPriced", { price: RITUAL_PRICE }) : t("rituals")}
        values={value.rituals}
        onChange={(rituals) => onChange({ rituals })}
        options={ritualsIn(view).map(({ id, name }) => ({ value: id, title: localized(name) }))}
      />
    </>
  );
}
