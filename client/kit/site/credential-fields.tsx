"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";

interface NameProps {
  label: string;
  hint?: string;
  initial?: string;
  autoFocus?: boolean;
}

export function NameField({ initial, ...rest }: NameProps): ReactNode {
  return (
    <TextField
      {...rest}
      name="name"
      required
      maxLength={LIMITS.name}
      defaultValue={initial}
      autoComplete="off"
    />
  );
}

export function LoginField(): ReactNode {
  const t = useTranslations("people");
  return (
    <TextField
      label={t("login")}
      name="login"
      required
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}

export function PasswordField({
  label,
  name = "password",
}: {
  label: string;
  name?: string;
}): ReactNode {
  return (
    <TextField label={label} name={name} type="password" required autoComplete="current-password" />
  );
}

export function NewPasswordField({ label }: { label: string }): ReactNode {
  const t = useTranslations("people");
  return (
    <TextField
      label={label}
      hint={t("passwordHint")}
      name="password"
      type="password"
      required
      autoComplete="new-password"
    />
  );
}
