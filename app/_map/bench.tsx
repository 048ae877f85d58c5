import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CharacterAvatar } from "@/app/_table/character-avatar";
import { useCommand, useView } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import { Disclosure } from "@/app/_ui/disclosure";
import { Checkbox } from "@/app/_ui/fields";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { tokensOn } from "@/rules/core/map/distance";
import { freePlaces, MOST_PLACED, tokenId } from "@/rules/core/map/geometry";
import type { Tokens } from "@/rules/core/map/records";
import { controls } from "@/rules/core/viewer";
import { useSight } from "./sight";

/** Far enough apart for their names to be read. */
const APART_PX = 60;

/** The viewer's characters who are not on this map. A tap puts one near the middle of the window. */
export function Bench(): ReactNode {
  const t = useTranslations("map");
  const view = useView();
  const { map, camera } = useSight();
  const { send, busy } = useCommand();
  const [hidden, setHidden] = useState(false);
  const mapId = map.id;
  const waiting = castOf(view)
    .filter((character) => controls(view.viewer, character))
    .filter(({ id }) => !view.find<Tokens>("token", tokenId(mapId, id)))
    .slice(0, MOST_PLACED);
  if (waiting.length === 0) return null;
  const gm = view.viewer.role === "gm";

  function place(characters: CharacterView[]): void {
    const spacing = APART_PX / camera.zoom;
    const free = freePlaces(map, { around: camera, spacing, taken: tokensOn(view, mapId) });
    const places = characters.map(({ id }) => ({ characterId: id, ...free.next().value }));
    if (gm) void send({ type: "token.place", mapId, places, hidden });
    else if (places[0]) void send({ type: "token.move", mapId, ...places[0] });
  }

  const buttons = (
    <div className="flex flex-wrap gap-2">
      {gm && waiting.length > 1 && (
        <Button busy={busy} onClick={() => place(waiting)}>
          {t("placeAll")}
        </Button>
      )}
      {waiting.map((character) => (
        <Button
          key={character.id}
          aria-label={t("place", { name: character.name })}
          busy={busy}
          onClick={() => place([character])}
        >
          <CharacterAvatar character={character} size="small" />
          {gm ? character.name : t("place", { name: character.name })}
        </Button>
      ))}
    </div>
  );
  if (!gm) return buttons;
  return (
    <Disclosure className="-my-2" summary={t("bench", { count: waiting.length })}>
      {buttons}
      <Checkbox label={t("placeHidden")} checked={hidden} onChange={setHidden} />
    </Disclosure>
  );
}
