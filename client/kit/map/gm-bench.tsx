import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Name } from "@/client/ui/name";
import { CharacterAvatar } from "../characters/character-avatar";
import { useCommand } from "../hooks";
import { Button } from "@/client/ui/button";
import { Disclosure } from "@/client/ui/disclosure";
import { Checkbox } from "@/client/ui/fields";
import type { CharacterView } from "@/rules/core/characters/character";
import { useBench } from "./bench";

export function GmBench(): ReactNode {
  const t = useTranslations("map");
  const { mapId, waiting, placesFor } = useBench();
  const { send, busy } = useCommand();
  const [hidden, setHidden] = useState(false);
  if (waiting.length === 0) return null;

  function place(characters: CharacterView[]): void {
    void send({ type: "token.place", mapId, places: placesFor(characters), hidden });
  }

  return (
    <Disclosure summary={t("bench", { count: waiting.length })}>
      <div className="flex max-h-36 flex-wrap gap-2 overflow-y-auto">
        {waiting.length > 1 && (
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
            <Name className="max-w-40">{character.name}</Name>
          </Button>
        ))}
      </div>
      <Checkbox label={t("placeHidden")} checked={hidden} onChange={setHidden} />
    </Disclosure>
  );
}
