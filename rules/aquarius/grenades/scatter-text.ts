import type { Words } from "@/rules/core/words";
import type { Scatter } from "./blast-geometry";

export const DIRECTIONS = [1, 2, 3, 4, 5, 6] as const;

export function scatterText({ off, direction }: Scatter, { t }: Words): string {
  const side = DIRECTIONS.find((each) => each === direction) ?? DIRECTIONS[0];
  return t("grenades.landed", { off, where: t(`grenades.direction.${side}`) });
}
