"use client";

import { Copy, Wifi } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { Disclosure } from "@/client/ui/disclosure";
import { SelectField, TextField } from "@/client/ui/fields";
import { useStored } from "@/client/ui/stored";
import { toast } from "@/client/ui/toast";
import type { SharedLink } from "@/client/api/outputs";
import { QrCode } from "@/client/ui/qr-code";

/** A page on plain http has no `navigator.clipboard`, but may still copy a selection. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/** A link for another device: as a QR code, as text to copy, and with how far it reaches. */
export function ShareLink({ link }: { link: SharedLink }): ReactNode {
  const t = useTranslations("people.link");
  const field = useRef<HTMLInputElement>(null);
  const { reach, choices, tunnel } = link;
  const [address, setAddress] = useStored("lan-address");
  const url = choices.find((choice) => choice.address === address)?.url ?? link.url;

  async function copyLink(): Promise<void> {
    if (field.current && (await copy(field.current))) toast(t("copied"), "good");
    else toast(t("copyByHand"));
  }

  return (
    <div className="flex flex-col gap-3">
      <QrCode text={url} label={t("qr")} />
      <div className="flex items-start gap-2">
        <TextField
          ref={field}
          label={t("label")}
          hideLabel
          readOnly
          value={url}
          onFocus={(event) => event.target.select()}
          className="flex-1"
        />
        <Button variant="primary" onClick={copyLink}>
          <Copy aria-hidden size={16} />
          {t("copy")}
        </Button>
      </div>
      {choices.length > 1 && (
        <SelectField
          label={t("address")}
          hint={t("addressHint")}
          value={new URL(url).hostname}
          onChange={setAddress}
          options={choices.map((one) => ({
            value: one.address,
            title: `${one.address} · ${one.name}`,
          }))}
        />
      )}
      {tunnel && (
        <p className="text-sm text-quiet">
          {t(tunnel.steady ? "steady" : "changing", { carrier: tunnel.carrier })}
        </p>
      )}
      {tunnel === null && reach !== "anywhere" && (
        <Card className="pb-0">
          <p className="flex gap-2 text-sm">
            <Wifi aria-hidden size={18} className="shrink-0 text-amber" />
            {t(reach)}
          </p>
          <Disclosure summary={t("beyond")}>
            <p className="pb-3 text-sm text-quiet">{t("beyondText")}</p>
          </Disclosure>
        </Card>
      )}
    </div>
  );
}
