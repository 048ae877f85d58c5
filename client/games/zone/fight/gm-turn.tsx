import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { cardClass } from "@/client/ui/card";
import { SelectField } from "@/client/ui/fields";
import { Name } from "@/client/ui/name";
import { shortName } from "@/client/ui/numbered-name";
import { figureIn } from "@/rules/zone/characters/cast";
import { gmTurnsIn } from "@/rules/zone/fight/lookup";
import { TurnScreen } from "./turn-screen";

/** The GM's fighters are played in place, one after another, or in any order that is picked. */
export function GmTurn(): ReactNode {
  const t = useTranslations("fight");
  const view = useView();
  const [pickedTurn, setPickedTurn] = useState<string>();
  const turns = gmTurnsIn(view);
  const turn = turns.find(({ turnId }) => turnId === pickedTurn) ?? turns[0];
  const character = turn && figureIn(view, turn.id);
  if (!turn || !character) return null;
  return (
    <section
      aria-label={t("gmTurn")}
      className={`${cardClass(character.hidden ? "secret" : "amber")} @container flex flex-col gap-2.5 short:gap-1.5 [--under:var(--color-card)]`}
    >
      {turns.length > 1 ? (
        <SelectField
          label={t("whoActs", { count: turns.length })}
          options={turns.map(({ id, turnId }) => ({
            value: turnId,
            title: shortName(figureIn(view, id)?.name ?? ""),
          }))}
          value={turn.turnId}
          onChange={setPickedTurn}
        />
      ) : (
        <Name className="font-bold text-amber">{character.name}</Name>
      )}
      <TurnScreen key={turn.turnId} character={character} />
    </section>
  );
}
