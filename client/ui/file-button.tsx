import { clsx } from "clsx";
import { Upload } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { buttonClass } from "./button";

interface FileButtonProps extends Pick<
  ComponentProps<"input">,
  "accept" | "disabled" | "multiple"
> {
  label: string;
  look?: Parameters<typeof buttonClass>[0];
  /** Asks for a folder, and gives the files in it. */
  folder?: boolean;
  onChoose: (first: File, all: File[]) => void;
}

/** A real file input, dressed as a button. */
export function FileButton({
  label,
  look,
  folder,
  onChoose,
  ...input
}: FileButtonProps): ReactNode {
  return (
    <label
      className={clsx(
        buttonClass(look),
        "relative outline-offset-2 outline-amber has-focus-visible:outline-2 has-disabled:opacity-45",
      )}
    >
      <Upload aria-hidden size={18} /> {label}
      <input
        type="file"
        {...input}
        {...(folder && { webkitdirectory: "" })}
        className="absolute -inset-px size-[calc(100%+2px)] cursor-pointer opacity-0"
        onChange={({ target }) => {
          const all = [...(target.files ?? [])];
          if (all[0]) onChoose(all[0], all);
          // So that the same file, once mended, can be chosen again.
          target.value = "";
        }}
      />
    </label>
  );
}
