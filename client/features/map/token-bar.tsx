import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { Chip, Chips } from "@/client/ui/chip";
import type { Characters } from "@/rules/core/characters/character";
import { charactersNear } from "@/rules/core/map/distance";
import type { Token } from "@/rules/core/map/records";
import { TokenControls } from "@/client/kit/map/gm-parts";

const NEAREST = 8;

/** The selected token: how far it is from the others, and what the GM can do with it. */
export function TokenBar({ token }: { token: Token }): ReactNode {
  const t = useTranslations("map");
  const view = useView();
  const { characterId } = token;
  const nameOf = (id: string): string => view.find<Characters>("character", id)?.name ?? "";
  const others = charactersNear(view, token, Infinity).filter(
    (other) => other.characterId !== characterId,
  );
  return (
    <div
      role="group"
      aria-label={t("selected")}
      className="flex flex-wrap items-center gap-2 text-sm"
    >
      <Chips className="h-11 min-w-0 flex-1 basis-48 gap-y-1! overflow-hidden *:max-w-48 *:truncate">
        <strong className="mr-1">{nameOf(characterId)}</strong>
        {others.slice(0, NEAREST).map((other) => (
          <Chip key={other.characterId}>
            {t("distanceTo", { name: nameOf(other.characterId), metres: other.metres })}
          </Chip>
        ))}
      </Chips>
      {view.viewer.role === "gm" && <TokenControls token={token} />}
    </div>
  );
}
