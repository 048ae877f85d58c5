import { type ReactNode, Suspense, useState } from "react";
import { Button } from "@/client/ui/button";
import { MONEY, moneyOf, stashIn, thingsOf } from "@/rules/core/things/lookup";
import { useView } from "../hooks";
import { lazily } from "../slots/slots";
import { useWords } from "../words";
import { MoveButton } from "./destinations";
import { useHandling } from "./handling";
import { MoneyRow } from "./money-row";
import { ROWS } from "./row";
import { ThingRow } from "./thing-row";

const AddItem = lazily(async () => (await import("./item-forms")).AddItem);

interface HoldingsProps {
  holderId: string;
  /** The character who is looking into a stash, and may take from it. */
  takerId?: string | undefined;
}

/** All that a character or a stash holds, with what can be done with each thing. */
export function Holdings({ holderId, takerId }: HoldingsProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const [adding, setAdding] = useState(false);
  const things = thingsOf(view, useHandling().outfit, holderId);
  const stash = stashIn(view, holderId);
  const mayAdd = view.viewer.role === "gm" || !stash;
  const money = moneyOf(view, holderId);
  const hasPurse = stash?.sort !== "stock" && (mayAdd || money > 0 || stash?.sort === "party");
  const isLeft = (id: string): boolean =>
    id === MONEY ? money > 0 : things.some((thing) => thing.id === id);
  const gone = stash?.sort === "loot" ? stash.taken.filter(({ id }) => !isLeft(id)) : [];
  const purse = hasPurse && <MoneyRow holderId={holderId} takerId={takerId} />;
  return (
    <>
      <ul className={ROWS}>
        {!stash && purse}
        {things.map((thing) => (
          <ThingRow key={thing.id} thing={thing} holderId={holderId} takerId={takerId} />
        ))}
        {stash && purse}
        {gone.map(({ name, by }, index) => (
          <li key={index} className="flex items-baseline justify-between gap-2 py-2.5 text-quiet">
            <span className="min-w-0">{localized(name)}</span>{" "}
            <span className="text-right text-xs">
              {by === null ? t("things.gone") : t("things.takenBy", { name: by })}
            </span>
          </li>
        ))}
      </ul>
      {things.length + gone.length === 0 && (
        <p className="text-sm text-quiet">{t(takerId ? "things.emptyStash" : "things.empty")}</p>
      )}
      {mayAdd && !adding && <Button onClick={() => setAdding(true)}>{t("things.add")}</Button>}
      <Suspense>
        {adding && <AddItem holderId={holderId} onDone={() => setAdding(false)} />}
      </Suspense>
    </>
  );
}

export function TakeEverything(props: {
  fromId: string;
  takerId: string;
  large?: boolean;
}): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { fromId, takerId, large } = props;
  const things = thingsOf(view, useHandling().outfit, fromId);
  return (
    things.length + moneyOf(view, fromId) > 0 && (
      <MoveButton large={large} fromId={fromId} toId={takerId} goods={{ all: true }}>
        {t("things.takeAll")}
      </MoveButton>
    )
  );
}
