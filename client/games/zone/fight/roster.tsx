import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CharacterGrid } from "@/client/kit/characters/character-grid";
import type { FigureView } from "@/rules/zone/characters/sheet";

interface RosterProps {
  label: string;
  among: FigureView[];
  values: string[];
  onChange: (ids: string[]) => void;
}

export function Roster(choice: RosterProps): ReactNode {
  const t = useTranslations("fight");
  const detail = ({ hidden, sheet }: FigureView): string =>
    [hidden && t("hidden"), sheet?.mindless && t("mindless")].filter(Boolean).join(" · ");
  return <CharacterGrid {...choice} detail={detail} />;
}
