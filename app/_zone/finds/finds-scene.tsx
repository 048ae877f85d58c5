import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useView } from "@/app/_table/hooks";
import { useWords } from "@/app/_table/words";
import { Disclosure } from "@/app/_ui/disclosure";
import { Menu } from "@/app/_ui/menu";
import { livingIn } from "@/rules/zone/characters/cast";
import type { FindView } from "@/rules/zone/finds/find";
import { findsIn } from "@/rules/zone/finds/lookup";
import { FindCard } from "./find-card";

function GmMenu({ find }: { find: FindView }): ReactNode {
  const { t, localized } = useWords();
  const { send } = useCommand();
  const living = livingIn(useView());
  const { id: findId, hidden, holderId } = find;
  const takers = find.type === "artefact" ? living.filter(({ id }) => id !== holderId) : [];
  return (
    <Menu
      label={t("desk.actions", { name: localized(find.looks) })}
      items={[
        {
          label: t(hidden ? "desk.reveal" : "desk.hide"),
          onSelect: () => void send({ type: "find.hide", findId, hidden: !hidden }),
        },
        !find.shared && {
          label: t("finds.revealNature"),
          onSelect: () => void send({ type: "find.share", findId }),
        },
        Object.values(find.studies).includes("failed") && {
          label: t("finds.reopen"),
          onSelect: () => void send({ type: "find.reopen", findId }),
        },
        ...takers.map(({ id, name }) => ({
          label: t("finds.giveTo", { name }),
          onSelect: () => void send({ type: "find.move", findId, toId: id }),
        })),
        holderId !== null && {
          label: t("finds.drop"),
          onSelect: () => void send({ type: "find.move", findId, toId: null }),
        },
        {
          label: t("ui.remove"),
          danger: true,
          onSelect: () => void send({ type: "find.remove", findId }),
        },
      ]}
    />
  );
}

export function FindsScene(): ReactNode {
  const t = useTranslations("finds");
  const view = useView();
  const all = findsIn(view);
  const carried = all.filter(({ holderId }) => holderId);
  const card = (find: FindView): ReactNode => (
    <FindCard
      key={find.id}
      find={find}
      menu={view.viewer.role === "gm" && <GmMenu find={find} />}
    />
  );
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
