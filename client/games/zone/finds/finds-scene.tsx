import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useStaged } from "@/client/kit/slots/scene";
import { lazily } from "@/client/kit/slots/slots";
import { Disclosure } from "@/client/ui/disclosure";
import type { FindView } from "@/rules/zone/finds/find";
import { findsIn } from "@/rules/zone/finds/lookup";
import { FindCard } from "./find-card";

const FindMenu = lazily(async () => (await import("./find-menu")).FindMenu);

export function FindsScene(): ReactNode {
  const t = useTranslations("finds");
  const view = useView();
  const staged = useStaged();
  const all = findsIn(view);
  const carried = all.filter(({ holderId }) => holderId);
  const card = (find: FindView): ReactNode => (
    <FindCard
      key={find.id}
      find={find}
      menu={view.viewer.role === "gm" && <FindMenu find={find} />}
    />
  );
  // Under a map they would take its height.
  if (staged) {
    return (
      <Disclosure className="-my-2 shrink-0" summary={`${t("title")}: ${all.length}`}>
        <div className="relative flex max-h-[30dvh] flex-col gap-2 overflow-y-auto">
          {all.map(card)}
        </div>
      </Disclosure>
    );
  }
  return (
    <section aria-label={t("title")} className="flex flex-col gap-2.5">
      {all.filter(({ holderId }) => !holderId).map(card)}
      {carried.length > 0 && (
        <Disclosure summary={t("carried", { count: carried.length })}>
          {carried.map(card)}
        </Disclosure>
      )}
    </section>
  );
}
