import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Handled } from "@/client/kit/things/handling";
import { Things } from "@/client/kit/things/things-dialog";
import { Button } from "@/client/ui/button";
import { LootForm } from "./loot-form";

/** Anyone can be searched: a prisoner, or one who is only asleep. */
export function CharacterThings({
  character,
  onClose,
}: CharacterProps & { onClose: () => void }): ReactNode {
  const t = useTranslations("loot");
  const [searching, setSearching] = useState(false);
  if (searching) {
    return (
      <Handled character={undefined}>
        <LootForm characters={[character]} onClose={onClose} />
      </Handled>
    );
  }
  return (
    <>
      <Things ruling character={character} onClose={onClose} />
      {!character.hidden && (
        <Button variant="ghost" onClick={() => setSearching(true)}>
          {t("search")}
        </Button>
      )}
    </>
  );
}
