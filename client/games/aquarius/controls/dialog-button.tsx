import { type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";

interface DialogButtonProps extends Omit<ButtonProps, "children" | "title"> {
  label: string;
  /** The dialog's title, where it is not the label. */
  title?: string;
  icon?: ReactNode;
  wide?: boolean;
  children: (close: () => void) => ReactNode;
}

export function DialogButton(props: DialogButtonProps): ReactNode {
  const { label, title = label, icon, wide, children, ...button } = props;
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {icon}
        {label}
      </Button>
      {open && (
        <Dialog title={title} wide={wide} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
