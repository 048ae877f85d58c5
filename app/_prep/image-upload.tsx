import { ImagePlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, type ReactNode } from "react";
import { useCall } from "@/app/_api/use-call";
import { useCampaign } from "@/app/_table/hooks";
import { Button, type ButtonProps } from "@/app/_ui/button";
import { ErrorText } from "@/app/_ui/fields";
import { IMAGE_LIMITS, MEGABYTE, type ImageUse, type UploadedImage } from "@/rules/core/prep/image-limits";

async function upload(campaignId: string, use: ImageUse, file: File): Promise<UploadedImage> {
  const max = IMAGE_LIMITS.megabytes;
  if (file.size > max * MEGABYTE) {
    throw Object.assign(new Error(file.name), { data: { refusal: { code: "image-too-large", params: { max } } } });
  }
  const response = await fetch(`/api/campaigns/${campaignId}/images?use=${use}`, { method: "POST", body: file });
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(file.name), body.error);
  return body;
}

interface ImageUploadProps extends Pick<ButtonProps, "variant"> {
  use: ImageUse;
  label: string;
  /** The button stays busy until a returned promise settles. */
  onUploaded: (image: UploadedImage, file: File) => unknown;
}

/** A button that takes a picture, chosen or dropped on it, and stores it in the campaign. */
export function ImageUpload({ use, label, variant, onUploaded }: ImageUploadProps): ReactNode {
  const t = useTranslations("images");
  const campaignId = useCampaign().id;
  const input = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useCall();

  function take(file: File | undefined): void {
    if (file) void run(async () => onUploaded(await upload(campaignId, use, file), file));
  }

  return (
    <div
      className="flex min-w-0 flex-col gap-1"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer.files[0]);
      }}
    >
      <input
        ref={input}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif,image/tiff"
        onChange={(event) => {
          take(event.target.files?.[0]);
          event.target.value = "";
        }}
      />
      <Button variant={variant} busy={busy} onClick={() => input.current?.click()}>
        <ImagePlus aria-hidden size={18} />
        {busy ? t("uploading") : label}
      </Button>
      <ErrorText>{error}</ErrorText>
    </div>
  );
}
