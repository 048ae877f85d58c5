import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Menu } from "@/client/ui/menu";
import { livingIn } from "@/rules/zone/characters/cast";
import type { FindView } from "@/rules/zone/finds/find";

export function FindMenu({ find }: { find: FindView }): ReactNode {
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
