import { useTranslations } from "next-intl";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { signed } from "@/client/ui/figures";
import { coverRow } from "@/rules/aquarius/positions/bearing";
import { spotOf } from "@/rules/aquarius/positions/place";

/** Whatever sets a fighter's position apart from the scene's, in a few words. */
export function useSpotWords(): (characterId: string) => string[] {
  const t = useTranslations("attacks");
  const localized = useLocalized();
  const view = useView();
  return (characterId) => {
    const { metres, cover, prone, unseen, modifier } = spotOf(view, characterId);
    return [
      metres !== null && t("metres", { metres }),
      cover !== null && localized(coverRow(view, cover).name).toLowerCase(),
      prone && t("isProne"),
      unseen && t("isUnseen"),
      modifier !== 0 && t("hasModifier", { dice: signed(modifier) }),
    ].filter((word) => word !== false);
  };
}
