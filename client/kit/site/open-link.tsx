"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { TextField } from "@/client/ui/fields";
import { Form, type FieldReader } from "./form";

const OUR_PATH = /\/(join|device|c)\/[\w-]+/;

/**
 * An app on a phone's home screen has no address bar, and cookies of its own. Only the path is
 * taken, so a link with the server's former address works too.
 */
export function OpenLink(): ReactNode {
  const t = useTranslations("people.paste");
  const [error, setError] = useState<string>();

  async function open(field: FieldReader): Promise<void> {
    const path = OUR_PATH.exec(field("link"))?.[0];
    setError(path === undefined ? t("unknown") : undefined);
    if (path !== undefined) location.assign(path);
  }

  return (
    <Form action={t("action")} variant="plain" size="normal" onSubmit={open}>
      <TextField
        label={t("label")}
        name="link"
        required
        maxLength={2000}
        inputMode="url"
        autoComplete="off"
        error={error}
      />
    </Form>
  );
}
