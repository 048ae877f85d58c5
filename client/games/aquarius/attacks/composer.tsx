import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { ScreenTitle } from "@/client/ui/headings";
import { Menu } from "@/client/ui/menu";
import { useStored } from "@/client/ui/stored";
import { weaponInHand, weaponName } from "@/rules/aquarius/arms/arms";
import type { Weapon } from "@/rules/aquarius/characters/gear";
import { FIST } from "@/rules/aquarius/attacks/strike";
import type { FormProps } from "./attack-form";
import { ShotForm } from "./shot-form";
import { countOf } from "./weapon-line";

const FORMS = {
  firearm: ShotForm,
  melee: lazily(async () => (await import("./strike-form")).StrikeForm),
  grenade: lazily(async () => (await import("../grenades/throw-form")).ThrowForm),
};

/** More letters than this would not fit a phone's title at full size. */
const LONG_NAME = 10;
const BARE_HANDS: Weapon = { id: FIST, type: "melee", row: FIST, rounds: 0 };

interface ComposerProps extends Omit<FormProps, "weapon"> {
  eyebrow?: ReactNode;
  aside?: string;
}

/** The weapon as the screen's title, and under it the form for that kind of weapon. */
export function AttackComposer({ eyebrow, aside, ...props }: ComposerProps): ReactNode {
  const t = useTranslations("attacks");
  const localized = useLocalized();
  const view = useView();
  const { id, sheet } = props.character;
  const [pickedId, pick] = useStored(`weapon:${id}`);
  if (!sheet) return null;
  const weapons = [
    ...sheet.weapons.filter(({ row, type }) => type !== "melee" || row !== FIST),
    BARE_HANDS,
  ];
  const weapon = weapons.find((each) => each.id === pickedId) ?? weaponInHand(sheet) ?? BARE_HANDS;
  const nameOf = (each: Weapon): string => localized(weaponName(view, each) ?? each.row);
  const Form = FORMS[weapon.type];
  return (
    <>
      <div className="relative [&_h2]:pr-26 [&_h2]:leading-7">
        <ScreenTitle eyebrow={eyebrow} aside={aside}>
          <span className={nameOf(weapon).length > LONG_NAME ? "text-xl" : undefined}>
            {nameOf(weapon)}
          </span>{" "}
          <span className="font-sans text-base font-normal text-quiet">
            {countOf(view, weapon)}
          </span>
        </ScreenTitle>
        <div className="absolute right-0 -bottom-1 mapped:-bottom-2">
          <Menu
            label={t("weapon")}
            variant="ghost"
            className="-outline-offset-2"
            items={weapons.map(
              (each) =>
                weapons.length > 1 && {
                  label: `${nameOf(each)} ${countOf(view, each)}`,
                  onSelect: () => pick(each.id),
                },
            )}
          >
            {t("weapon")}
            <ChevronDown aria-hidden size={14} className="-ml-1" />
          </Menu>
        </div>
      </div>
      <Suspense>
        <Form key={weapon.id} weapon={weapon} {...props} />
      </Suspense>
    </>
  );
}
