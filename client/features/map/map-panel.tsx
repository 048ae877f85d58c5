import { clsx } from "clsx";
import { Maximize2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { useFromView, useViewer } from "@/client/kit/hooks";
import { IconButton } from "@/client/ui/button";
import { cardClass } from "@/client/ui/card";
import { Dialog } from "@/client/ui/dialog";
import { Heading } from "@/client/ui/headings";
import { mapOnTable } from "@/rules/core/map/distance";
import { Board } from "./board";
import { PutAway } from "@/client/kit/map/gm-parts";

/** Stretches the dialog that holds it. */
const WHOLE_SCREEN =
  "flex h-[calc(100dvh-5.25rem)] flex-col gap-2.5 [dialog:has(&)]:m-0! [dialog:has(&)]:max-h-none! [dialog:has(&)]:w-full! [dialog:has(&)]:rounded-none!";

export function MapPanel(): ReactNode {
  const t = useTranslations("map");
  const map = useFromView(mapOnTable);
  const gm = useViewer().role === "gm";
  const [enlarged, setEnlarged] = useState(false);
  if (!map) return null;
  const head = (
    <>
      <Heading size="small" className="flex-1 truncate text-xl">
        {map.name}
      </Heading>
      <span className="-mr-2 flex @lg:order-last">
        <IconButton label={t("enlarge")} onClick={() => setEnlarged(true)}>
          <Maximize2 aria-hidden size={18} />
        </IconButton>
        <Suspense>{gm && <PutAway />}</Suspense>
      </span>
    </>
  );
  return (
    <section
      aria-label={map.name}
      className={clsx(cardClass(), "@container flex flex-col gap-2 py-2 staged:flex-1")}
    >
      <Board
        key={map.id}
        map={map}
        head={head}
        className="h-[clamp(16rem,min(48dvh,85cqw),44rem)] staged:h-auto staged:min-h-44 staged:short:min-h-36 staged:flex-1"
      />
      {enlarged && (
        <Dialog title={map.name} onClose={() => setEnlarged(false)}>
          <div className={WHOLE_SCREEN}>
            <Board key={map.id} map={map} className="min-h-48 flex-1" />
          </div>
        </Dialog>
      )}
    </section>
  );
}
