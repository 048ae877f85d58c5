import { useTranslations } from "next-intl";
import { useState, type FormEvent, type ReactNode } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { eveningsOf } from "./evening";
import { RecapEditor } from "./recap-editor";

export function StartEvening({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("chronicle.evening");
  const draft = useTextDraft("evening");
  const { text: title } = draft;
  const { send, busy } = useCommand();

  async function start(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (await send({ type: "evening.start", title }, draft)) onClose();
  }

  return (
    <form className="flex flex-col gap-3" onSubmit={(event) => void start(event)}>
      <TextField
        label={t("title")}
        hint={t("startHint")}
        maxLength={LIMITS.name}
        {...draft.field}
      />
      <Button autoFocus type="submit" variant="primary" size="large" busy={busy}>
        {t("begin")}
      </Button>
    </form>
  );
}

export function EndEvening({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("chronicle.evening");
  const evenings = useFromView(eveningsOf);
  const [eveningId] = useState(evenings[0]?.id);
  const evening = evenings.find(({ id }) => id === eveningId);
  const { send, busy } = useCommand();
  if (!evening) return null;
  if (evening.end) return <RecapEditor evening={evening} onClose={onClose} />;
  return (
    <>
      <p className="text-quiet">{t("endHint")}</p>
      <Button
        variant="primary"
        size="large"
        busy={busy}
        onClick={() => void send({ type: "evening.end", eveningId: evening.id })}
      >
        {t("finish", { number: evening.number })}
      </Button>
    </>
  );
}
