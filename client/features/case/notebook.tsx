import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { useCampaign, useFromView } from "@/client/kit/hooks";
import { Panel } from "@/client/ui/card";
import type { Jottings } from "@/rules/core/knowledge/notebook";
import { LongList } from "./long-list";
import { JottingForm } from "./jotting-form";
import { lazily } from "@/client/kit/slots/slots";

const JottingRow = lazily(async () => (await import("./jotting-row")).JottingRow);

export function Notebook(): ReactNode {
  const t = useTranslations("case.notebook");
  const { archived } = useCampaign();
  const all = useFromView((view) =>
    view.all<Jottings>("jotting").toSorted((a, b) => b.added - a.added),
  );
  return (
    <Panel title={t("title")}>
      {!archived && <JottingForm />}
      <LongList items={all} wordsOf={({ name, text }) => `${name} ${text}`}>
        {(shown) => (
          <Suspense>
            <ul className="flex flex-col gap-2 empty:hidden">
              {shown.map((jotting) => (
                <JottingRow key={jotting.id} jotting={jotting} />
              ))}
            </ul>
          </Suspense>
        )}
      </LongList>
    </Panel>
  );
}
