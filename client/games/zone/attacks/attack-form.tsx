import { useState, type ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Heading } from "@/client/ui/headings";
import { Menu } from "@/client/ui/menu";
import { armsOf } from "@/rules/zone/characters/arms";
import type { AttackProps } from "../props";
import { GrenadeForm } from "./grenade-form";
import { VolleyForm } from "./volley-form";

const GRENADE = "grenade";

/** The weapon in hand, unless another is picked for this turn. */
export function AttackForm(props: AttackProps): ReactNode {
  const { t, localized } = useWords();
  const { sheet } = props;
  const arms = armsOf(useView(), sheet);
  const [picked, setPicked] = useState<string | null>();
  const arm =
    arms.find(({ id }) => id === picked) ?? arms.find(({ ready, broken }) => ready && !broken);
  const grenade = picked === GRENADE && sheet.grenades > 0;
  const items = [
    ...arms.map(({ id, name }) => ({ label: localized(name), onSelect: () => setPicked(id) })),
    ...(sheet.grenades > 0
      ? [{ label: t("attacks.grenade"), onSelect: () => setPicked(GRENADE) }]
      : []),
  ];
  if (!arm) return null;
  const stock = arm.magazine === null ? "" : `${arm.loaded}/${arm.magazine}`;
  return (
    <>
      <div className="flex items-center justify-between gap-2 mapped:-my-1">
        <Heading size="large">
          {grenade ? t("attacks.grenade") : localized(arm.name)}{" "}
          <span className="font-sans text-base font-normal text-quiet">
            {grenade ? `× ${sheet.grenades}` : stock}
          </span>
        </Heading>
        {items.length > 1 && (
          <Menu label={t("attacks.weapon")} items={items}>
            {t("attacks.weapon")}
          </Menu>
        )}
      </div>
      {grenade ? <GrenadeForm {...props} /> : <VolleyForm {...props} arm={arm} />}
    </>
  );
}
