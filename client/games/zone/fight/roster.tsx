import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MultiChoiceGrid } from "@/client/ui/choices";
import type { FigureView } from "@/rules/zone/characters/sheet";

interface RosterProps {
  label: string;
  among: FigureView[];
  values: string[];
  onChange: (ids: string[]) => void;
}

export function Roster({ among, ...choice }: RosterProps): ReactNode {
  const t = useTranslations("fight");
  const options = among.map(({ id, name, hidden, sheet }) => ({
    value: id,
    title: name,
    detail: [hidden && t("hidden"), sheet?.mindless && t("mindless")].filter(Boolean).join(" · "),
  }));
  return <MultiChoiceGrid {...choice} options={options} className="@xl:[&>div]:grid-cols-4" />;
}
