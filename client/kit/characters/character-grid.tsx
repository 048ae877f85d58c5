import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { Name } from "@/client/ui/name";
import type { Identity } from "@/rules/core/characters/character";
import { byStance, isFoe } from "@/rules/core/characters/stance";

/** Those chosen who are still among these or, if nobody is chosen, the whole party. */
export function chosenOrParty<Character extends Identity>(
  among: readonly Character[],
  ids: readonly string[],
): Character[] {
  return among.filter(({ id, npc }) => (ids.length > 0 ? ids.includes(id) : !npc));
}

interface CharacterGridProps<Character> {
  label: string;
  among: readonly Character[];
  detail?: ((character: Character) => ReactNode) | undefined;
  values: readonly string[];
  onChange: (ids: string[]) => void;
}

/** Pick any number of characters. The party comes before the foes. */
export function CharacterGrid<Character extends Identity>({
  among,
  detail,
  ...choice
}: CharacterGridProps<Character>): ReactNode {
  const t = useTranslations("table.cast");
  const options = among.toSorted(byStance).map((each) => ({
    value: each.id,
    title: <Name twoLines>{each.name}</Name>,
    detail: detail?.(each) || (each.npc && !isFoe(each) && t(`stance.${each.stance}`)),
  }));
  return (
    <MultiChoiceGrid
      {...choice}
      columns={3}
      className="@xl:[&>div]:grid-cols-4"
      options={options}
    />
  );
}
