import type { ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { useWords, type Words } from "@/client/kit/words";
import { Chip } from "@/client/ui/chip";
import type { AnyCommand } from "@/rules/registry";
import { type Arm, armOf, roundsToReload } from "@/rules/zone/characters/arms";
import { canAct } from "@/rules/zone/characters/severity";
import { fighterIn } from "@/rules/zone/fight/lookup";
import type { Deed } from "@/rules/zone/fight/turn";
import { attempt } from "../attempt";
import type { FigureProps, SheetProps } from "../props";
import { SheetPanel } from "./sheet-panel";

const WeaponEditor = lazily(async () => (await import("./weapon-editor")).WeaponEditor);

export function allowanceText(
  { mode, least, most }: Pick<Arm, "mode" | "least" | "most">,
  { t }: Words,
): string {
  return t(`sheet.allowance.${mode}`, { least, most });
}

export function Weapons({ character, sheet }: FigureProps & Pick<SheetProps, "sheet">): ReactNode {
  const words = useWords();
  const { t, localized } = words;
  const view = useView();
  const characterId = character.id;
  // In a fight these take the action, so they belong to the turn's own screen.
  const atLeisure = character.status === "active" && canAct(sheet) && !fighterIn(view, characterId);
  const act = (deed: Deed): AnyCommand => ({ type: "turn.act", characterId, ...deed });
  return (
    <SheetPanel
      title={t("sheet.weapons")}
      editor={<WeaponEditor characterId={characterId} sheet={sheet} />}
    >
      {sheet.weapons.length === 0 && <p className="text-quiet">{t("sheet.unarmed")}</p>}
      {sheet.weapons.map(({ id: weaponId }) => {
        const arm = armOf(view, sheet, weaponId);
        return (
          <div
            key={weaponId}
            role="group"
            aria-label={localized(arm.name)}
            className="flex flex-wrap items-center justify-end gap-2"
          >
            <div className="min-w-0 flex-1 basis-36">
              <p className="flex flex-wrap items-center gap-x-2">
                <strong>{localized(arm.name)}</strong>
                {arm.magazine !== null && (
                  <span>
                    {arm.loaded}/{arm.magazine}
                  </span>
                )}
                {sheet.drawn === weaponId && <Chip tone="amber">{t("sheet.inHand")}</Chip>}
                {arm.broken && <Chip tone="harm">{t("sheet.broken")}</Chip>}
              </p>
              <p className="text-xs text-quiet">
                {allowanceText(arm, words)}
                {arm.magazine !== null && ` · ${t("sheet.spareCount", { count: arm.spare })}`}
              </p>
            </div>
            {atLeisure && attempt(() => roundsToReload(arm)).value && (
              <CommandButton className="print:hidden" command={act({ deed: "reload", weaponId })}>
                {t("sheet.reload")}
              </CommandButton>
            )}
            {atLeisure && !arm.ready && (
              <CommandButton className="print:hidden" command={act({ deed: "draw", weaponId })}>
                {t("sheet.draw")}
              </CommandButton>
            )}
          </div>
        );
      })}
      {sheet.grenades > 0 && (
        <p>
          <strong>{t("sheet.grenades")}</strong> × {sheet.grenades}
        </p>
      )}
    </SheetPanel>
  );
}
