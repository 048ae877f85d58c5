import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { CommandButton } from "@/client/kit/command-button";
import { DraftNote } from "@/client/kit/draft-note";
import { useTextDraft } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { PackLines } from "@/client/kit/things/pack-lines";
import { ThingsButton } from "@/client/kit/things/things-button";
import { Panel } from "@/client/ui/card";
import { TextArea } from "@/client/ui/fields";
import { fullRounds, weaponName } from "@/rules/aquarius/arms/arms";
import type { ArmourTable } from "@/rules/aquarius/arms/weapon-tables";
import type { FigureView, Sheet } from "@/rules/aquarius/characters/sheet";
import type { TraitTable } from "@/rules/aquarius/characters/tables";
import { findRow } from "@/rules/core/rule-tables/lookup";
import { useWeaponFacts } from "../weapon-facts";

function Line({
  name,
  figure,
  detail,
}: {
  name: string;
  figure?: string;
  detail?: string;
}): ReactNode {
  return (
    <li>
      <span className="flex justify-between gap-2">
        <strong className="min-w-0 font-medium">{name}</strong> {figure}
      </span>
      <span className="text-xs text-quiet">{detail}</span>
    </li>
  );
}

/** Weapons, armour and traits. */
export function KitLines({ sheet }: { sheet: Sheet }): ReactNode {
  const t = useTranslations("sheet");
  const localized = useLocalized();
  const view = useView();
  const factsOf = useWeaponFacts();
  const armour = findRow<ArmourTable>(view, "armour", sheet.armour ?? "");
  const traits = sheet.traits.flatMap((id) => findRow<TraitTable>(view, "traits", id) ?? []);
  const count = (weapon: Sheet["weapons"][number]): string => {
    if (weapon.type === "firearm") return `${weapon.rounds}/${fullRounds(view, weapon)}`;
    return weapon.type === "grenade" ? `× ${weapon.rounds}` : "";
  };
  return (
    <ul className="flex flex-col gap-1.5 empty:hidden">
      {sheet.weapons.map((weapon) => (
        <Line
          key={weapon.id}
          name={localized(weaponName(view, weapon) ?? "")}
          figure={count(weapon)}
          detail={factsOf(weapon)}
        />
      ))}
      {armour && <Line name={localized(armour.name)} detail={t("stops", { dice: armour.dice })} />}
      {traits.map(({ id, name, effect }) => (
        <Line key={id} name={localized(name)} detail={localized(effect)} />
      ))}
      {sheet.ownTraits.map(({ name, price }, index) => (
        <Line key={index} name={name} detail={t("ownTraitPrice", { price })} />
      ))}
    </ul>
  );
}

function Belongings({ characterId, saved }: { characterId: string; saved: string }): ReactNode {
  const t = useTranslations();
  const draft = useTextDraft(`belongings:${characterId}`, saved);
  return (
    <>
      <TextArea label={t("sheet.belongings")} {...draft.field} maxLength={5000} />
      {draft.changed && (
        <CommandButton
          command={{ type: "belongings.set", characterId, text: draft.text }}
          draft={draft}
        >
          {t("sheet.saveBelongings")}
        </CommandButton>
      )}
      <DraftNote draft={draft} />
    </>
  );
}

export function Kit({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("sheet");
  const { id, sheet } = character;
  if (!sheet) return null;
  return (
    <Panel title={t("kit")}>
      <KitLines sheet={sheet} />
      <PackLines pockets={sheet} />
      <ThingsButton ruling character={character} />
      <Belongings characterId={id} saved={sheet.belongings} />
    </Panel>
  );
}
