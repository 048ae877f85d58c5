import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CharacterAvatar } from "../characters/character-avatar";
import { useCommand, useView } from "../hooks";
import { Button } from "@/client/ui/button";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { tokensOn } from "@/rules/core/map/distance";
import { MOST_PLACED, type Point, tokenId } from "@/rules/core/map/geometry";
import type { Pins, Tokens } from "@/rules/core/map/records";
import { controls } from "@/rules/core/viewer";
import { placesBySide } from "./placing";
import { useSight } from "./sight";

/** Far enough apart for their names to be read. */
const APART_PX = 60;

interface Benched {
  mapId: string;
  /** The viewer's characters who are not on this map. */
  waiting: CharacterView[];
  /** Free places near the middle of the window. */
  placesFor: (characters: CharacterView[]) => (Point & { characterId: string })[];
}

export function useBench(): Benched {
  const view = useView();
  const { map, camera } = useSight();
  return {
    mapId: map.id,
    waiting: castOf(view)
      .filter((character) => controls(view.viewer, character))
      .filter(({ id }) => !view.find<Tokens>("token", tokenId(map.id, id)))
      .slice(0, MOST_PLACED),
    placesFor(characters) {
      const pins = view.all<Pins>("pin").filter(({ mapId }) => mapId === map.id);
      const taken = [...tokensOn(view, map.id), ...pins];
      return placesBySide(map, characters, {
        around: camera,
        spacing: APART_PX / camera.zoom,
        taken,
      });
    },
  };
}

/** A tap puts one of the player's own characters on the map. */
export function Bench(): ReactNode {
  const t = useTranslations("map");
  const { mapId, waiting, placesFor } = useBench();
  const { send, busy } = useCommand();

  function place(character: CharacterView): void {
    for (const spot of placesFor([character])) void send({ type: "token.move", mapId, ...spot });
  }

  if (waiting.length === 0) return null;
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
