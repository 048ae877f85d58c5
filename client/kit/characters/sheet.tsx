import { useTranslations } from "next-intl";
import { Suspense, useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { Disclosure } from "@/client/ui/disclosure";
import { Loading } from "@/client/ui/empty-state";
import { TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { useCommand, useSlots, useViewer } from "../hooks";
import { Parts, useApplicable } from "../slots/parts";
import { type CharacterProps, lazily } from "../slots/slots";
import { OwnNote } from "./own-note";

const GmNote = lazily(async () => (await import("../prep/note-form")).SheetNote);

function Rename({ character }: CharacterProps): ReactNode {
  const t = useTranslations("table.sheet");
  const [name, setName] = useState(character.name);
  const { send, busy } = useCommand();
  return (
    <Disclosure summary={t("rename")}>
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void send({ type: "character.update", characterId: character.id, name });
        }}
      >
        <TextField
          className="flex-1"
          label={t("newName")}
          required
          maxLength={LIMITS.name}
          value={name}
          onChange={setName}
        />
        <Button type="submit" busy={busy} disabled={name.trim() === character.name}>
          {t("rename")}
        </Button>
      </form>
    </Disclosure>
  );
}

export function Sheet({ character }: CharacterProps): ReactNode {
  const t = useTranslations("table.sheet");
  const slots = useSlots();
  const { role } = useViewer();
  const orders = useApplicable(slots.standingOrders, { character });
  return (
    <Suspense key={character.id} fallback={<Loading />}>
      <Parts of={slots.sheet} props={{ character }} />
      {orders.length > 0 && character.status === "active" && (
        <Panel title={t("orders")}>
          <p className="text-xs text-quiet">{t("ordersHint")}</p>
          <Parts of={orders} props={{ character }} />
        </Panel>
      )}
      {role === "gm" ? <GmNote subject={character.id} /> : <OwnNote subject={character.id} />}
      <Rename character={character} />
    </Suspense>
  );
}
