"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/app/_ui/disclosure";
import { LoginField, PasswordField } from "./credential-fields";
import { Form } from "./form";
import { signIn } from "./session";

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
