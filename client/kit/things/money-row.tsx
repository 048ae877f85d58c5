import { type ReactNode, Suspense, useState } from "react";
import { Disclosure } from "@/client/ui/disclosure";
import { NumberField, TextField } from "@/client/ui/fields";
import { signed } from "@/client/ui/figures";
import { LocalTime } from "@/client/ui/local-time";
import { LIMITS } from "@/rules/core/limits";
import { moneyOf } from "@/rules/core/things/lookup";
import type { MoneyHistories } from "@/rules/core/things/purse";
import { CommandButton } from "../command-button";
import { useTextDraft } from "../drafts";
import { useView } from "../hooks";
import { lazily } from "../slots/slots";
import { useWords } from "../words";
import { BUTTONS, Destinations, MoveButton } from "./destinations";
import { useHandling } from "./handling";
import { useMoneyText } from "./money";
import { Row } from "./row";

const SetMoney = lazily(async () => (await import("./set-money")).SetMoney);

interface MoneyProps {
  holderId: string;
  takerId: string | undefined;
}

function History({ holderId }: { holderId: string }): ReactNode {
  const { t, phrase } = useWords();
  const lines = useView().find<MoneyHistories>("money-history", holderId)?.lines;
  if (!lines) return null;
  return (
    <Disclosure summary={t("things.history")}>
      <ol className="flex flex-col gap-1 text-sm">
        {lines.toReversed().map(({ at, change, balance, why }, index) => (
          <li key={index} className="flex items-baseline gap-2">
            <span className="min-w-0 flex-1">
              {phrase(why)} <LocalTime at={at} className="text-xs text-quiet" />
            </span>{" "}
            <strong className={change > 0 ? "text-good" : undefined}>{signed(change)}</strong>{" "}
            <span className="text-quiet">= {balance}</span>
          </li>
        ))}
      </ol>
    </Disclosure>
  );
}

function Split({ fromId, amount }: { fromId: string; amount?: number | null }): ReactNode {
  const { t } = useWords();
  const { effort, reason } = useHandling();
  return (
    <CommandButton
      command={
        amount === null || reason ? null : { type: "money.split", fromId, amount, ...effort }
      }
    >
      {t("things.split")}
    </CommandButton>
  );
}

function Spend({ characterId, amount }: { characterId: string; amount: number | null }): ReactNode {
  const { t } = useWords();
  const draft = useTextDraft(`spending:${characterId}`);
  return (
    <div className="flex items-end gap-2">
      <TextField
        className="flex-1"
        label={t("things.spendOn")}
        maxLength={LIMITS.line}
        {...draft.field}
      />
      <CommandButton
        draft={draft}
        command={amount ? { type: "money.spend", characterId, amount, note: draft.text } : null}
      >
        {t("things.spend")}
      </CommandButton>
    </div>
  );
}

function Choices({ holderId, takerId, onDone }: MoneyProps & { onDone: () => void }): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { characterId } = useHandling().effort;
  const [amount, setAmount] = useState<number | null>(null);
  const money = moneyOf(view, holderId);
  const move = { fromId: holderId, goods: amount ? { money: amount } : null, onDone };
  return (
    <>
      <Suspense>{view.viewer.role === "gm" && <SetMoney holderId={holderId} />}</Suspense>
      {money > 0 && (
        <div data-form className="flex flex-col gap-2">
          <NumberField
            label={t("things.amount")}
            min={1}
            max={money}
            value={amount}
            onChange={setAmount}
            onClear={() => setAmount(null)}
          />
          {!takerId && <Destinations {...move} />}
          <div className={BUTTONS}>
            {takerId && (
              <MoveButton {...move} toId={takerId}>
                {t("things.takeSum")}
              </MoveButton>
            )}
            <Split fromId={holderId} amount={amount} />
          </div>
          {characterId === holderId && <Spend characterId={characterId} amount={amount} />}
        </div>
      )}
      <History holderId={holderId} />
    </>
  );
}

export function MoneyRow(props: MoneyProps): ReactNode {
  const { t } = useWords();
  const { holderId, takerId } = props;
  const money = moneyOf(useView(), holderId);
  const name = useMoneyText()(money);
  const actions = takerId && money > 0 && (
    <>
      <Split fromId={holderId} />
      <MoveButton
        fromId={holderId}
        toId={takerId}
        goods={{ money }}
        label={t("things.takeThis", { name })}
      >
        {t("things.take")}
      </MoveButton>
    </>
  );
  const face = <span className="min-w-0 flex-1 leading-5 font-bold">{name}</span>;
  return (
    <Row name={t("things.money")} face={face} actions={actions}>
      {(fold) => <Choices {...props} onDone={fold} />}
    </Row>
  );
}
