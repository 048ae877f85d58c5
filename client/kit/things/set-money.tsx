import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/client/ui/button";
import { NumberField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { moneyOf } from "@/rules/core/things/lookup";
import { useCommand, useView } from "../hooks";
import { ownerOf } from "./owner";

export function SetMoney({ holderId }: { holderId: string }): ReactNode {
  const t = useTranslations("things");
  const view = useView();
  const { send, busy } = useCommand();
  const [typed, setTyped] = useState<number>();
  const amount = typed ?? moneyOf(view, holderId);
  const owner = ownerOf(view, holderId);
  return (
    <form
      className="flex items-end gap-2"
      onSubmit={async (event) => {
        event.preventDefault();
        const sent = await send(
          "stashId" in owner
            ? { type: "stash.update", ...owner, money: amount }
            : { type: "money.set", ...owner, amount },
        );
        if (sent) setTyped(undefined);
      }}
    >
      <NumberField
        className="flex-1"
        label={t("inAll")}
        min={0}
        max={LIMITS.money}
        value={amount}
        onChange={setTyped}
      />
      <Button type="submit" busy={busy}>
        {t("setMoney")}
      </Button>
    </form>
  );
}
