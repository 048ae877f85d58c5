import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { OptionCard } from "@/client/ui/option";
import { fullRounds, weaponName } from "@/rules/aquarius/arms/arms";
import { reserveFor } from "@/rules/aquarius/arms/reserve";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { useDeclaration } from "../rounds/declaration";
import { countOf } from "./weapon-line";

interface ReloadProps extends CharacterProps<FigureView> {
  /** Just these weapons; by default, all. */
  only?: string[];
  onDone?: () => void;
}

/** One button for each firearm that is not full. */
export function ReloadOptions({ character, only, onDone }: ReloadProps): ReactNode {
  const t = useTranslations("attacks");
  const localized = useLocalized();
  const view = useView();
  const { send, busy } = useCommand();
  const { input, reason } = useDeclaration(character.id);
  async function reload(weaponId: string): Promise<void> {
    if (await send({ type: "weapon.reload", characterId: character.id, weaponId, ...input }))
      onDone?.();
  }
  const { sheet } = character;
  return sheet?.weapons
    .filter((weapon) => weapon.type === "firearm" && weapon.rounds < fullRounds(view, weapon))
    .filter(({ id }) => only?.includes(id) ?? true)
    .map((weapon) => {
      const count = reserveFor(view, sheet, weapon.row);
      const spare = count === null ? "" : ` · ${t("spare", { count })}`;
      const detail = `${localized(weaponName(view, weapon) ?? "")} ${countOf(view, weapon)}${spare}`;
      return (
        <OptionCard
          key={weapon.id}
          title={t("reload")}
          detail={detail}
          reason={count === 0 ? detail : reason}
          busy={busy}
          onClick={() => void reload(weapon.id)}
        />
      );
    });
}
