import { clsx } from "clsx";
import { Upload } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { buttonClass } from "./button";

interface FileButtonProps extends Pick<ComponentProps<"input">, "accept" | "disabled"> {
  label: string;
  look?: Parameters<typeof buttonClass>[0];
  onChoose: (file: File) => void;
}

/** A real file input, dressed as a button. */
export function FileButton({ label, look, onChoose, ...input }: FileButtonProps): ReactNode {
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
        className="absolute -inset-px size-[calc(100%+2px)] cursor-pointer opacity-0"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
          // So that the same file, once mended, can be chosen again.
          target.value = "";
        }}
      />
    </label>
  );
}
