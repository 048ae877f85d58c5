import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CharacterAvatar } from "../characters/character-avatar";
import { useCommand, useSlots, useView } from "../hooks";
import { Button } from "@/client/ui/button";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { tokensOn } from "@/rules/core/map/distance";
import { MOST_PLACED, type Point, type Search, tokenId } from "@/rules/core/map/geometry";
import type { Pins, Tokens } from "@/rules/core/map/records";
import { controls } from "@/rules/core/viewer";
import { placesBySide, placesInRanks } from "./placing";
import { useSight } from "./sight";

/** Far enough apart for their names to be read. */
const APART_PX = 60;

interface Benched {
  mapId: string;
  /** The viewer's characters who are not on this map. */
  waiting: CharacterView[];
  /** Free places near a point; with none, near the middle of the window or at a fight's distance. */
  placesFor: (characters: CharacterView[], around?: Point) => (Point & { characterId: string })[];
}

export function useBench(fits?: Search["fits"]): Benched {
  const view = useView();
  const { map, camera } = useSight();
  const { sidesApart } = useSlots();
  const castById = new Map(castOf(view).map((character) => [character.id, character]));
  return {
    mapId: map.id,
    waiting: castOf(view)
      .filter((character) => controls(view.viewer, character))
      .filter(({ id }) => !view.find<Tokens>("token", tokenId(map.id, id)))
      .slice(0, MOST_PLACED),
    placesFor(characters, around) {
      const pins = view.all<Pins>("pin").filter(({ mapId }) => mapId === map.id);
      // Stepping round what is hidden would show where it is, so the hidden are placed last.
      const open = tokensOn(view, map.id).filter(
        (token) => !token.hidden && !castById.get(token.characterId)?.hidden,
      );
      const inOrder = characters.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
      const taken = [...open, ...pins.filter(({ hidden }) => !hidden)];
      // Whom the GM puts down by a tap stand together, however far the map is zoomed out.
      const spacing = (around && map.grid) ?? (around ? APART_PX / 2 : APART_PX) / camera.zoom;
      const search = { around: around ?? camera, spacing, taken, fits };
      const metres = !around && sidesApart?.(view);
      if (!metres || !map.scale) return placesBySide(map, inOrder, search);
      const [party, foes] = ["friendly", "hostile"].map((stance) =>
        open.find(({ characterId }) => castById.get(characterId)?.stance === stance),
      );
      return placesInRanks(map, inOrder, { ...search, distance: metres / map.scale, party, foes });
    },
  };
}

/** A tap puts one of the player's own characters on the map. */
export function Bench(): ReactNode {
  const t = useTranslations("map");
  const { mapId, waiting, placesFor } = useBench();
  const { fog } = useSight().map;
  const { send, busy } = useCommand();

  function place(character: CharacterView): void {
    for (const spot of placesFor([character])) void send({ type: "token.move", mapId, ...spot });
  }

  if (waiting.length === 0) return null;
  if (fog) return <p className="text-sm text-quiet">{t("gmPlaces")}</p>;
  return (
    <div className="flex flex-wrap gap-2">
      {waiting.map((character) => (
        <Button
          key={character.id}
          aria-label={t("place", { name: character.name })}
          busy={busy}
          onClick={() => place(character)}
        >
          <CharacterAvatar character={character} size="small" />
          <span className="max-w-56 truncate">{t("place", { name: character.name })}</span>
        </Button>
      ))}
    </div>
  );
}
