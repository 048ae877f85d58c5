import type { ReactNode } from "react";
import { useWords } from "@/client/kit/words";
import type { FigureProps } from "../props";

export function Fallen({ character: { outward } }: FigureProps): ReactNode {
  const { t } = useWords();
  if (outward.condition === "able") return null;
  return (
    <div className="rounded-xl border border-harm/60 p-3">
      <p className="font-serif text-xl font-bold first-letter:uppercase">
        {t(`wounds.condition.${outward.condition}`)}
      </p>
      <p className="text-sm text-quiet">{t(`wounds.fallen.${outward.condition}`)}</p>
    </div>
  );
}
