"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "@/client/api/client";
import { LoginField, NameField, NewPasswordField } from "@/client/kit/site/credential-fields";
import { Form } from "@/client/kit/site/form";
import { signIn } from "@/client/api/session";

export function RegisterForm({ token }: { token: string | undefined }): ReactNode {
  const t = useTranslations("people");
  return (
    <Form
      leaves
      action={t("register.action")}
      onSubmit={async (field) => {
        const credentials = { login: field("login"), password: field("password") };
        await api.account.register.mutate({ ...credentials, name: field("name"), token });
        await signIn("password", credentials);
        location.replace("/");
      }}
    >
      <NameField label={t("name")} hint={t("nameHint")} />
      <LoginField />
      <NewPasswordField label={t("password")} />
    </Form>
  );
}

export function PromoteForm({ token, guest }: { token: string; guest: boolean }): ReactNode {
  const t = useTranslations("people");
  return (
    <Form
      leaves
      action={t("register.promote")}
      onSubmit={async (field) => {
        if (guest)
          await api.account.addPassword.mutate({
            login: field("login"),
            password: field("password"),
          });
        await api.account.promote.mutate({ token });
        location.replace("/");
      }}
    >
      {guest && <LoginField />}
      {guest && <NewPasswordField label={t("password")} />}
    </Form>
  );
}
