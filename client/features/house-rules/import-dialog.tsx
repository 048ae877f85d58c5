import { useTranslations } from "next-intl";
import { useMemo, useState, type ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useCommand } from "@/client/kit/hooks";
import { FileButton } from "@/client/ui/file-button";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { Checkbox, ErrorText, TextArea } from "@/client/ui/fields";
import { toast } from "@/client/ui/toast";
import type { TableForm } from "@/rules/core/house-rules/forms";
import { ImportPreview, Problems } from "./import-preview";
import { decodeFile, MAX_FILE_MB } from "./spreadsheet/decoding";
import { planImport } from "./spreadsheet/plan";
import { Problem } from "./spreadsheet/problem";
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
  const [fileProblem, setFileProblem] = useState<Problem>();
  const [replace, setReplace] = useState(false);

  const plan = useMemo(
    () => (text === "" ? undefined : planImport(form, rows, text)),
    [form, rows, text],
  );
  const problems = fileProblem ? [fileProblem] : (plan?.problems ?? []);
  const sound = problems.length === 0 ? plan : undefined;
  const removed = replace ? (sound?.absent ?? []) : [];
  const changes = sound ? sound.add.length + sound.update.length + removed.length : 0;

  function take(next: string, problem?: Problem): void {
    setText(next);
    setFileProblem(problem);
  }

  async function read(file: File): Promise<void> {
    try {
      if (file.size > MAX_FILE_MB * 2 ** 20) throw new Problem("too-large", { max: MAX_FILE_MB });
      const content = decodeFile(new Uint8Array(await file.arrayBuffer()));
      take(content, content === "" ? new Problem("blank") : undefined);
    } catch (cause) {
      take("", cause instanceof Problem ? cause : new Problem("unopened"));
    }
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
      <TextArea
        label={t("paste")}
        hint={t("pasteHint")}
        rows={5}
        wrap="off"
        spellCheck={false}
        value={text}
        onChange={take}
      />
      <div>
        <FileButton label={t("chooseFile")} accept=".csv,.tsv,.txt,text/*" onChoose={read} />
      </div>
      {problems.length > 0 && <Problems problems={problems} />}
      {sound && sound.absent.length > 0 && (
        <Checkbox
          label={t("removeAbsent", { count: sound.absent.length })}
          checked={replace}
          onChange={setReplace}
        />
      )}
      {sound && <ImportPreview form={form} rows={rows} plan={sound} removed={removed} />}
      <ErrorText>{error}</ErrorText>
      <Button variant="primary" size="large" disabled={changes === 0} busy={busy} onClick={apply}>
        {t("apply")}
      </Button>
    </Dialog>
  );
}
