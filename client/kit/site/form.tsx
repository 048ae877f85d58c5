"use client";

import { useState, type ReactNode } from "react";
import { useCall } from "@/client/api/use-call";
import { Button, type ButtonProps } from "@/client/ui/button";
import { useHydrated } from "@/client/ui/device";
import { ErrorText } from "@/client/ui/fields";

export type FieldReader = (name: string) => string;

interface FormProps extends Pick<ButtonProps, "variant" | "size"> {
  /** The words on the button. */
  action: string;
  onSubmit: (field: FieldReader, form: HTMLFormElement) => Promise<unknown>;
  /** Success opens another page. The form stays busy until then, so it cannot be sent twice. */
  leaves?: boolean;
  children?: ReactNode;
}

/** Fields keep their own text, so what was typed or autofilled before the script arrived counts. */
export function Form({
  action,
  onSubmit,
  variant = "primary",
  size = "large",
  leaves,
  children,
}: FormProps): ReactNode {
  const { run, busy, error } = useCall();
  const [done, setDone] = useState(false);
  const ready = useHydrated();
  return (
    <form
      method="post"
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const data = new FormData(form);
        if (done) return;
        void run(async () => {
          await onSubmit((name) => String(data.get(name) ?? ""), form);
          setDone(leaves ?? false);
        });
      }}
    >
      {children}
      <ErrorText>{error}</ErrorText>
      <Button
        type="submit"
        variant={variant}
        size={size}
        busy={busy || done}
        disabled={!ready}
        className={size === "large" ? "mt-1" : "self-start"}
      >
        {action}
      </Button>
    </form>
  );
}
