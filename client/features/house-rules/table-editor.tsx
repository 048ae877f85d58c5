import { Download, Plus, RotateCcw, Sheet } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useCampaign, useCommand } from "@/client/kit/hooks";
import { ErrorText } from "@/client/ui/fields";
import { saveFile } from "@/client/api/save-file";
import { useCall } from "@/client/api/use-call";
import { Button } from "@/client/ui/button";
import { ConfirmDialog } from "@/client/ui/dialog";
import type { Row, TableForm } from "@/rules/core/house-rules/forms";
import { sameJson } from "@/rules/core/json";
import { ImportDialog } from "./import-dialog";
import { RowDialog } from "./row-dialog";
import { Grid } from "@/client/kit/rule-tables/rule-grid";
import { toCsv } from "./spreadsheet/download";
import { useRows } from "@/client/kit/rule-tables/use-forms";

type Open = { dialog: "row"; row?: Row } | { dialog: "import" | "reset" };

/** A table as its GM has it. */
export function TableEditor({ form }: { form: TableForm }): ReactNode {
  const t = useTranslations("houseRules");
  const locale = useLocale();
  const title = useLocalized()(form.title);
  const rows = useRows(form);
  const { send, busy } = useCommand();
  const [open, setOpen] = useState<Open>();
  const close = (): void => setOpen(undefined);

  const campaignId = useCampaign().id;
  const saving = useCall();

  function download(): Promise<void> {
    return saveFile(campaignId, { name: title, extension: "csv", text: toCsv(form, rows, locale) });
  }

  async function reset(): Promise<void> {
    if (await send({ type: "rows.reset", table: form.name })) close();
  }

  return (
    <>
      <div className="flex flex-wrap gap-2 @max-md:*:grow">
        {form.required !== "all" && (
          <Button onClick={() => setOpen({ dialog: "row" })}>
            <Plus aria-hidden size={18} /> {t("addRow")}
          </Button>
        )}
        <Button onClick={() => setOpen({ dialog: "import" })}>
          <Sheet aria-hidden size={18} /> {t("import")}
        </Button>
        <ErrorText>{saving.error}</ErrorText>
        <Button busy={saving.busy} onClick={() => void saving.run(download)}>
          <Download aria-hidden size={18} /> {t("download")}
        </Button>
        {!sameJson(rows, form.defaults) && (
          <Button variant="ghost" onClick={() => setOpen({ dialog: "reset" })}>
            <RotateCcw aria-hidden size={18} /> {t("resetTable")}
          </Button>
        )}
      </div>
      <Grid form={form} onEdit={(row) => setOpen({ dialog: "row", row })} />
      {open?.dialog === "row" && <RowDialog form={form} row={open.row} onClose={close} />}
      {open?.dialog === "import" && <ImportDialog form={form} onClose={close} />}
      {open?.dialog === "reset" && (
        <ConfirmDialog
          title={t("resetTitle", { title })}
          action={t("resetTable")}
          busy={busy}
          onConfirm={reset}
          onClose={close}
        >
          {t("resetWarning")}
        </ConfirmDialog>
      )}
    </>
  );
}
