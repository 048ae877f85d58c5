import { useTranslations } from "next-intl";
import { useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useCommand } from "@/client/kit/hooks";
import type { Sheet } from "@/client/kit/spreadsheet/file";
import { SpreadsheetInput } from "@/client/kit/spreadsheet/spreadsheet-input";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { Checkbox, ErrorText } from "@/client/ui/fields";
import { toast } from "@/client/ui/toast";
import type { TableForm } from "@/rules/core/house-rules/forms";
import { ImportPreview, Problems } from "./import-preview";
import { ImportMatching } from "./import-matching";
import { useRowUses } from "./row-uses";
import type { Choices } from "./spreadsheet/grid";
import { planImport } from "./spreadsheet/plan";
import { useRows } from "@/client/kit/rule-tables/use-forms";

export function ImportDialog({
  form,
  onClose,
}: {
  form: TableForm;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations("houseRules");
  const localized = useLocalized();
  const { send, busy, error } = useCommand({ inline: true });
  const rows = useRows(form);
  const [text, setText] = useState("");
  const [choices, setChoices] = useState<Choices>({});
  const [replace, setReplace] = useState(false);
  const uses = useRowUses(form);
  const removal = useRef<HTMLDivElement>(null);
  // The button that applies is always in sight, so who loses what must come into sight too.
  useEffect(() => {
    if (replace) removal.current?.scrollIntoView({ block: "start" });
  }, [replace]);

  const plan = useMemo(
    () => (text.trim() === "" ? undefined : planImport(form, rows, text, choices)),
    [form, rows, text, choices],
  );
  const sound = plan?.problems.length === 0 ? plan : undefined;
  const absent = replace ? (sound?.absent ?? []) : [];
  const held = new Set(uses.data?.filter(({ holders }) => holders.length > 0).map(({ id }) => id));
  const removed = absent.filter(({ id }) => !held.has(id));
  const changes = sound ? sound.add.length + sound.update.length + removed.length : 0;
  const lossesUnknown = absent.length > 0 && !uses.data;

  function fit(sheet: Sheet): number {
    const { headings, matches } = planImport(form, rows, sheet.text);
    const known = matches.filter((match) => match.rows.length > 0);
    return headings.filter(({ column }) => column).length + known.length;
  }

  async function apply(): Promise<void> {
    if (!sound) return;
    const { add, update } = sound;
    if (
      !(await send({
        type: "rows.update",
        table: form.name,
        add,
        update,
        remove: removed.map(({ id }) => id),
      }))
    )
      return;
    onClose();
    toast(t("imported"), "good");
  }

  return (
    <Dialog title={t("importTitle", { title: localized(form.title) })} onClose={onClose} wide>
      <SpreadsheetInput hint={t("pasteHint")} value={text} onChange={setText} fit={fit} />
      {plan && !sound && <Problems problems={plan.problems} />}
      {plan && (
        <ImportMatching
          form={form}
          rows={rows}
          plan={plan}
          onChoose={(mark, choice) => setChoices({ ...choices, [mark]: choice })}
        />
      )}
      {sound && sound.absent.length > 0 && (
        <div ref={removal}>
          <Checkbox
            label={t("removeAbsent", { count: sound.absent.length })}
            checked={replace}
            onChange={(checked) => {
              setReplace(checked);
              uses.reload();
            }}
          />
        </div>
      )}
      {sound && (
        <ImportPreview
          form={form}
          rows={rows}
          plan={sound}
          absent={absent}
          removed={removed}
          uses={uses.data ?? []}
        />
      )}
      <ErrorText>{error ?? (lossesUnknown && uses.error)}</ErrorText>
      <Button
        variant="primary"
        size="large"
        disabled={changes === 0 || lossesUnknown}
        busy={busy}
        onClick={apply}
      >
        {t("apply")}
      </Button>
    </Dialog>
  );
}
