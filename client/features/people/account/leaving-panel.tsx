"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useCall } from "@/client/api/use-call";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText } from "@/client/ui/fields";
import { PasswordField } from "@/client/kit/site/credential-fields";
import { Form, type FieldReader } from "@/client/kit/site/form";
import { signOut } from "@/client/api/session";

async function leave(): Promise<void> {
  await signOut();
  location.replace("/");
}

async function deleteAccount(field: FieldReader): Promise<void> {
  await api.account.delete.mutate({ password: field("password") });
  await leave();
}

export function LeavingPanel({ guest, owner }: { guest: boolean; owner: boolean }): ReactNode {
  const t = useTranslations("people");
  const { run, busy, error } = useCall();
  const [asking, setAsking] = useState<"sign-out" | "delete">();
  const close = (): void => setAsking(undefined);
  return (
    <div className="flex flex-wrap justify-between gap-2">
      <Button busy={busy} onClick={() => (guest ? setAsking("sign-out") : run(leave))}>
        {t("account.signOut")}
      </Button>
      <Button variant="danger" onClick={() => setAsking("delete")}>
        {t("account.delete")}
      </Button>
      <ErrorText>{error}</ErrorText>
      {asking === "sign-out" && (
        <Dialog title={t("account.signOut")} onClose={close}>
          <p className="text-quiet">{t("account.guestSignOutText")}</p>
          <Form leaves action={t("account.signOutAnyway")} variant="danger" onSubmit={leave} />
        </Dialog>
      )}
      {asking === "delete" && (
        <Dialog title={t("account.delete")} onClose={close}>
          <p className="text-quiet">{t("account.deleteText")}</p>
          {owner && <Card tone="amber">{t("account.deleteOwnerText")}</Card>}
          <Form leaves action={t("deleteForGood")} variant="danger" onSubmit={deleteAccount}>
            {!guest && <PasswordField label={t("password")} />}
          </Form>
        </Dialog>
      )}
    </div>
  );
}
