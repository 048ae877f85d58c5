"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Form } from "@/app/_people/form";
import { signIn } from "@/app/_people/session";

export function DeviceForm({ token }: { token: string }): ReactNode {
  const t = useTranslations("people.device");
  async function enter(): Promise<void> {
    await signIn("device", { token });
    location.replace("/");
  }
  return <Form leaves action={t("action")} onSubmit={enter} />;
}
