import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Eyebrow } from "@/client/ui/headings";
import { useSlots } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import { ScrollToTop } from "../scroll-to-top";
import { WaitingList } from "./waiting-list";

/** Beside a stage, so that the stage holds still while questions and turns come and go. */
export function Moves({ call }: { call: string }): ReactNode {
  const t = useTranslations("table.tabs");
  const moves = useSlots().scene.filter(({ place }) => place === "move");
  return (
    <section
      aria-label={t("now")}
      className="row-start-1 mb-3 flex min-h-0 min-w-0 flex-col not-has-[button]:hidden"
    >
      <Eyebrow as="h2" className="px-2 pb-1.5">
        {t("now")}
      </Eyebrow>
      <div className="@container relative flex flex-col gap-2.5 overflow-y-auto px-2 pt-0.5 *:shrink-0 [&_.sticky]:bottom-0">
        <ScrollToTop call={call} />
        <WaitingList />
        <Parts of={moves} props={{}} />
      </div>
    </section>
  );
}
