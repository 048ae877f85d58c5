import { useTranslations } from "next-intl";
import type { ComponentType, ReactNode } from "react";
import { Avatar } from "@/client/ui/avatar";
import { Eyebrow } from "@/client/ui/headings";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { isFoe } from "@/rules/core/characters/stance";
import type { Seats } from "@/rules/core/seats/seat";
import { useFromView } from "../hooks";
import type { CharacterProps } from "../slots/slots";
import { SeatPresence } from "./presence";

interface CastListProps {
  Card: ComponentType<CharacterProps>;
  /** Stands in place of the bare names of those who are in other scenes. */
  elsewhere?: ReactNode;
}

/** The party, the people they have met, the foes, then whoever is seated without a character. */
export function CastList({ Card, elsewhere }: CastListProps): ReactNode {
  const t = useTranslations("table.cast");
  const cast = useFromView(castOf);
  const absent = useFromView((view) =>
    castOf(view.everywhere).filter((each) => !each.npc && each.sceneId !== view.sceneId),
  );
  const others = useFromView((view) =>
    view
      .all<Seats>("seat")
      .filter(
        ({ id, status }) =>
          status === "active" &&
          id !== view.viewer.seatId &&
          ![...cast, ...absent].some(({ seatId }) => seatId === id),
      )
      .sort((a, b) => a.colour - b.colour),
  );
  const cards = (shown: CharacterView[]): ReactNode[] =>
    shown.map((character) => <Card key={character.id} character={character} />);
  const party = cast.filter(({ npc }) => !npc);
  const people = cast.filter((character) => character.npc && !isFoe(character));
  const foes = cast.filter(isFoe);
  return (
    <>
      {cards(party)}
      {people.length > 0 && <Eyebrow as="h3">{t("people")}</Eyebrow>}
      {cards(people)}
      {foes.length > 0 && <Eyebrow as="h3">{t("foes")}</Eyebrow>}
      {cards(foes)}
      {absent.length > 0 && <Eyebrow as="h3">{t("elsewhere")}</Eyebrow>}
      {absent.length > 0 &&
        (elsewhere ?? <p className="px-1 text-sm">{absent.map(({ name }) => name).join(", ")}</p>)}
      {others.length > 0 && <Eyebrow as="h3">{t("others")}</Eyebrow>}
      {others.map(({ id, name, colour, role }) => (
        <div key={id} className="flex items-center gap-2 px-1">
          <Avatar name={name} colour={colour} size="small" />
          <p className="min-w-0 text-xs text-quiet">
            <span className="text-sm font-medium text-text">{name}</span> · {t(`role.${role}`)} ·{" "}
            <SeatPresence seatId={id} />
          </p>
        </div>
      ))}
    </>
  );
}
