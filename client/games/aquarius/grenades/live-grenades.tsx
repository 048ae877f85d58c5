import { Bomb } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import type { Grenades } from "@/rules/aquarius/grenades/grenade";

export function LiveGrenades(): ReactNode {
  const t = useTranslations("grenades");
  const count = useFromView(
    (view) => view.all<Grenades>("grenade").filter(({ live }) => live).length,
  );
  return (
    <p
      role="status"
      className="flex items-center justify-center gap-2 rounded-lg bg-harm/15 px-3 py-1 text-sm font-medium text-harm"
    >
      <Bomb aria-hidden size={16} className="shrink-0" />
      {t("live", { count })}
    </p>
  );
}
