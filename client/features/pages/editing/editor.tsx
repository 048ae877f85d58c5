import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { withFields } from "@/client/kit/drafts";
import { useCommand, useFromView, useTable } from "@/client/kit/hooks";
import { usePageDraft } from "@/client/kit/pages/page-draft";
import { type Text, usePageText } from "@/client/kit/pages/texts";
import { WithText } from "@/client/kit/pages/with-text";
import { CommandForm } from "@/client/kit/prep/command-form";
import { ImageUpload } from "@/client/kit/prep/image-upload";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText, TextField } from "@/client/ui/fields";
import { PAGE_LIMITS } from "@/rules/core/pages/limits";
import type { Pages } from "@/rules/core/pages/page";
import { pagePath, pathKey, titleOf, withoutExtension } from "@/rules/core/pages/paths";
import { PageBody } from "../reading/page-body";
import { draftName } from "./draft-name";
import { PageField } from "./text-field";

/** With no page, `path` is how the new one's name starts. */
export interface Editing {
  pageId?: string;
  path: string;
}

interface EditorProps extends Editing {
  onMade: (pageId: string) => void;
  onClose: () => void;
}

/** Calls back with the id of the page at a path, as soon as this device has it. */
function useArrival(onMade: EditorProps["onMade"]): (path: string) => void {
  const { store } = useTable();
  return (path) => {
    const key = pathKey(path.trim().replace(/ ?\/ ?/g, "/"));
    const stop = store.subscribe(look);
    function look(): void {
      const page = store
        .getState()
        .view.all<Pages>("page")
        .find((each) => pathKey(each.path) === key);
      if (!page) return;
      stop();
      onMade(page.id);
    }
    look();
  };
}

function Form({ pageId, path, saved, onMade, onClose }: EditorProps & { saved: Text }): ReactNode {
  const t = useTranslations();
  const { storage } = useTable();
  const { send } = useCommand();
  const page = useFromView((view) => view.find<Pages>("page", pageId ?? ""));
  const called = withoutExtension(page?.path ?? path);
  const draft = usePageDraft(draftName(pageId), { name: called }, saved);
  const { name, revision } = draft.value;
  const area = useRef<HTMLTextAreaElement>(null);
  const [previewing, preview] = useState(false);
  const [uploading, setUploading] = useState(false);
  const awaitPage = useArrival(onMade);
  const max = PAGE_LIMITS.characters;
  const tooLong = draft.text.length > max ? t("refusal.page-long", { max }) : undefined;

  async function embed(imageId: string): Promise<void> {
    const file = `picture-${imageId.slice(0, 8)}.webp`;
    if (!(await send({ type: "page.attach", name: file, imageId }))) return;
    // Read afresh: the GM may have gone on writing during the upload.
    const { text } = withFields(draft.value, storage.draft(draft.name));
    const at = area.current?.selectionEnd ?? text.length;
    draft.field.onChange(`${text.slice(0, at)}![[${file}]]${text.slice(at)}`);
  }

  return (
    <CommandForm
      action={t("ui.save")}
      command={{
        type: "page.save",
        pageId: page?.id,
        path: page && name === called ? undefined : name,
        text: draft.text,
        revision,
      }}
      disabled={uploading || Boolean(draft.clash || tooLong)}
      draft={draft}
      onSent={() => {
        if (!page) awaitPage(name);
        onClose();
      }}
    >
      <ErrorText>{pageId !== undefined && !page && t("pages.deleted")}</ErrorText>
      {draft.clash}
      <TextField
        label={t("pages.name")}
        hint={t(page ? "pages.renameHint" : "pages.nameHint")}
        required
        autoFocus={pageId === undefined}
        maxLength={PAGE_LIMITS.path}
        readOnly={!!draft.waiting}
        value={name}
        onChange={(name) => draft.change({ name })}
      />
      {previewing ? (
        <Card className="flex flex-col gap-3">
          <PageBody
            page={{ id: pageId ?? "", path: page?.path ?? pagePath(name), title: titleOf(name) }}
            text={draft.text.slice(0, max)}
            revision={revision}
            live={false}
          />
        </Card>
      ) : (
        <PageField
          field={draft.field}
          path={page?.path ?? pagePath(name)}
          error={tooLong}
          area={area}
        />
      )}
      <div className="flex flex-wrap items-start gap-2">
        <Button onClick={() => preview(!previewing)}>
          {t(previewing ? "pages.write" : "prep.handouts.preview")}
        </Button>
        <ImageUpload
          use="handout"
          label={t("prep.handouts.addPicture")}
          onUploaded={({ id }) => embed(id)}
          onBusy={setUploading}
        />
      </div>
    </CommandForm>
  );
}

/** If another GM deletes the page meanwhile, what is written here is saved as a new one. */
export function Editor(props: EditorProps): ReactNode {
  const t = useTranslations("pages");
  const { pageId, path, onClose } = props;
  const fetched = usePageText(pageId);
  return (
    <Dialog title={pageId === undefined ? t("add") : titleOf(path)} wide onClose={onClose}>
      <WithText of={fetched}>{(saved) => <Form {...props} saved={saved} />}</WithText>
    </Dialog>
  );
}
