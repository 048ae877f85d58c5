import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { carOf } from "@/rules/aquarius/vehicles/lane";

export function SeatWord({ character: { id } }: CharacterProps): ReactNode {
  const t = useTranslations("chase");
  const driving = useFromView((view) => carOf(view, id)?.driverId === id);
  return <span>{t(driving ? "driving" : "passenger")}</span>;
}
