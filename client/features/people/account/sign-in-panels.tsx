"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { Panel } from "@/client/ui/card";
import { toast } from "@/client/ui/toast";
import {
  LoginField,
  NameField,
  NewPasswordField,
  PasswordField,
} from "@/client/kit/site/credential-fields";
import { Form, type FieldReader } from "@/client/kit/site/form";
import { takeNewSession } from "./staying";
import { VoidedInvites } from "./voided-invites";

export function NamePanel({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  async function rename(field: FieldReader): Promise<void> {
    await api.account.rename.mutate({ name: field("name") });
    toast(t("people.account.renamed"), "good");
    router.refresh();
  }
  return (
    <Panel title={t("people.account.name")}>
      <Form action={t("ui.save")} variant="plain" size="normal" onSubmit={rename}>
        <NameField label={t("people.name")} hint={t("people.account.nameHint")} initial={name} />
      </Form>
    </Panel>
  );
}

export function PasswordPanel({ guest }: { guest: boolean }): ReactNode {
  const t = useTranslations("people");
  const router = useRouter();
  const [voided, setVoided] = useState(0);

  async function add(field: FieldReader): Promise<void> {
    await api.account.addPassword.mutate({ login: field("login"), password: field("password") });
    toast(t("account.passwordAdded"), "good");
    router.refresh();
  }

  async function change(field: FieldReader, form: HTMLFormElement): Promise<void> {
    const passwords = { current: field("current"), password: field("password") };
    await takeNewSession();
    const { voidedInvites } = await api.account.changePassword.mutate({ ...passwords, stay: true });
    setVoided(voidedInvites);
    form.reset();
    toast(t("account.passwordChanged"), "good");
  }

  return (
    <Panel title={t("account.security")}>
      <p className="text-sm text-quiet">
        {t(guest ? "account.addPasswordText" : "account.changePasswordText")}
      </p>
      <Form
        key={String(guest)}
        action={t(guest ? "account.addPassword" : "account.changePassword")}
        variant="plain"
        size="normal"
        onSubmit={guest ? add : change}
      >
        {guest ? (
          <LoginField />
        ) : (
          <PasswordField label={t("account.currentPassword")} name="current" />
        )}
        <NewPasswordField label={t("account.newPassword")} />
      </Form>
      <VoidedInvites count={voided} />
    </Panel>
  );
}
