"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Form } from "@/client/kit/site/form";
import { signIn } from "@/client/api/session";

export function DeviceForm({ token }: { token: string }): ReactNode {
  const t = useTranslations("people.device");
  async function enter(): Promise<void> {
    await signIn("device", { token });
    location.replace("/");
  }
  return <Form leaves action={t("action")} onSubmit={enter} />;
}
