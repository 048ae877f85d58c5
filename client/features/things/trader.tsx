import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useDraft } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import { CommandForm } from "@/client/kit/prep/command-form";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { Handled, useHandling } from "@/client/kit/things/handling";
import { Holdings } from "@/client/kit/things/holdings";
import { useMoneyText } from "@/client/kit/things/money";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { Disclosure } from "@/client/ui/disclosure";
import { Checkbox, NumberField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { moneyOf, stockOf } from "@/rules/core/things/lookup";
import type { Stash } from "@/rules/core/things/stash";
import { USUAL_TERMS } from "@/rules/core/things/usual-terms";
import { tillOf } from "./till";

const ListImport = lazily(async () => (await import("./list-import")).ListImport);

function TermsForm({ character, stock }: CharacterProps & { stock: Stash | undefined }): ReactNode {
  const t = useTranslations("trade");
  const view = useView();
  const { outfit } = useHandling();
  const { id: characterId } = character;
  const { rate, approval, unknownPrice } = stock?.terms ?? USUAL_TERMS;
  const saved = {
    rate,
    approval,
    unknownPrice,
    open: stock?.open ?? true,
    money: tillOf(view, characterId),
  };
  const draft = useDraft(`trader:${characterId}`, saved);
  const { value, change } = draft;
  const money = value.money === moneyOf(view, characterId) ? undefined : value.money;
  return (
    <CommandForm
      action={t(stock ? "saveTerms" : "makeTrader")}
      disabled={stock && !draft.changed}
      draft={draft}
      command={{ type: "trader.set", characterId, ...value, money }}
      onSent={() => undefined}
    >
      <div className="grid grid-cols-2 items-start gap-2">
        <NumberField
          label={t("rate")}
          min={0}
          max={100}
          value={value.rate}
          onChange={(next) => change({ rate: next })}
        />
        <NumberField
          label={t("till")}
          min={0}
          max={LIMITS.money}
          value={value.money}
          onChange={(next) => change({ money: next })}
        />
      </div>
      {outfit.relics && (
        <NumberField
          label={t("unknownPrice")}
          hint={t("unknownHint")}
          min={0}
          max={LIMITS.money}
          value={value.unknownPrice}
          onChange={(next) => change({ unknownPrice: next })}
        />
      )}
      <div>
        <Checkbox label={t("isOpen")} checked={value.open} onChange={(open) => change({ open })} />
        <Checkbox
          label={t("approval")}
          checked={value.approval}
          onChange={(next) => change({ approval: next })}
        />
      </div>
    </CommandForm>
  );
}

function PriceList({ stock }: { stock: Stash }): ReactNode {
  const t = useTranslations("trade");
  const moneyText = useMoneyText();
  const prices = stock.terms?.prices ?? [];
  return (
    prices.length > 0 && (
      <Disclosure summary={t("prices", { count: prices.length })}>
        <ul className="text-sm">
          {prices.map(({ name, price }) => (
            <li key={name} className="flex justify-between gap-2">
              <span className="min-w-0">{name}</span> {moneyText(price)}
            </li>
          ))}
        </ul>
      </Disclosure>
    )
  );
}

export function Trader({ character }: CharacterProps): ReactNode {
  const t = useTranslations("trade");
  const stock = stockOf(useView(), character.id);
  const [importing, setImporting] = useState(false);
  if (importing) {
    return (
      <Handled character={undefined}>
        <Suspense>
          <ListImport traderId={character.id} onDone={() => setImporting(false)} />
        </Suspense>
      </Handled>
    );
  }
  return (
    <Handled character={undefined}>
      {stock && <Holdings holderId={stock.id} />}
      <Button onClick={() => setImporting(true)}>{t("list.bring")}</Button>
      {stock && <PriceList stock={stock} />}
      <TermsForm character={character} stock={stock} />
      {stock && (
        <CommandButton
          className="mt-2"
          variant="danger"
          command={{ type: "stash.remove", stashId: stock.id }}
        >
          {t("giveUp")}
        </CommandButton>
      )}
    </Handled>
  );
}

export function TraderButton({ character }: CharacterProps): ReactNode {
  const t = useTranslations("trade");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className="print:hidden" onClick={() => setOpen(true)}>
        {t("trader")}
      </Button>
      {open && (
        <Dialog title={t("trader")} onClose={() => setOpen(false)}>
          <Trader character={character} />
        </Dialog>
      )}
    </>
  );
}
