"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/client/ui/disclosure";
import { LoginField, PasswordField } from "@/client/kit/site/credential-fields";
import { Form } from "@/client/kit/site/form";
import { signIn } from "@/client/api/session";

export function SignInForm({ next }: { next: string }): ReactNode {
  const t = useTranslations("people");
  return (
    <div>
      <Form
        leaves
        action={t("signIn.action")}
        onSubmit={async (field) => {
          await signIn("password", { login: field("login"), password: field("password") });
          location.replace(next);
        }}
      >
        <LoginField />
        <PasswordField label={t("password")} />
      </Form>
      <Disclosure summary={t("signIn.forgot")}>
        <p className="text-sm text-quiet">{t("signIn.forgotText")}</p>
      </Disclosure>
    </div>
  );
}
