import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/client/ui/card";
import { CommandButton } from "../command-button";
import type { CharacterProps } from "../slots/slots";
import { BuilderButton } from "./builder-button";

/** A player's own sheet, while the GM has it or after they sent it back. */
export function Unapproved({ character }: CharacterProps): ReactNode {
  const t = useTranslations("table.approval");
  const returned = character.status === "returned";
  return (
    <Panel title={character.name} tone={returned ? "amber" : "plain"}>
      <p className="text-quiet">{t(returned ? "returned" : "submitted")}</p>
      {character.remark && <p className="border-l-2 border-amber pl-3">{character.remark}</p>}
      <div className="flex flex-wrap gap-2">
        <BuilderButton
          character={character}
          variant={returned ? "primary" : "plain"}
          label={t("change")}
        />
        <CommandButton
          variant="ghost"
          command={{ type: "character.remove", characterId: character.id }}
        >
          {t("withdraw")}
        </CommandButton>
      </div>
    </Panel>
  );
}
