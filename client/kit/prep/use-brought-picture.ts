import { useEffect, useEffectEvent, useState, type RefObject } from "react";

/** Windows gives a HEIC file no type. */
function isPicture({ type, name }: File): boolean {
  return type.startsWith("image/") || /\.hei[cf]$/i.test(name);
}

function isOnScreen(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  const covered = document.querySelector("dialog[open]") !== null && !element.closest("dialog");
  return height > 0 && bottom > 0 && top < innerHeight && !covered;
}

/**
 * Takes a picture that is pasted or dropped: in the dialog or the panel around `place`, or
 * anywhere while `place` is in sight. Returns whether a file is being dragged towards it.
 */
export function useBroughtPicture(
  place: RefObject<Element | null>,
  onPicture: (file: File) => void,
): boolean {
  const [hovering, setHovering] = useState(false);
  const take = useEffectEvent(onPicture);

  useEffect(() => {
    function isMine({ target, defaultPrevented }: Event): boolean {
      const element = place.current;
      if (!element || defaultPrevented || !(target instanceof Element)) return false;
      const dialog = target.closest("dialog");
      if (dialog && dialog !== element.closest("dialog")) return false;
      if (element.closest("dialog, section")?.contains(target)) return true;
      // What is put into some other field, such as the message box, was meant for that.
      return isOnScreen(element) && !target.closest("textarea, input:read-write");
    }

    /** A file of another kind is taken too, to be refused with the reason. */
    function receive(event: Event, data: DataTransfer | null): void {
      const files = [...(data?.files ?? [])];
      const file = files.find(isPicture) ?? files[0];
      if (!file || !isMine(event)) return;
      event.preventDefault();
      take(file);
    }

    const listening = new AbortController();
    const { signal } = listening;
    function paste(event: ClipboardEvent): void {
      // An office program copies text together with a picture of it.
      const isTyping = event.target instanceof Element && event.target.matches("textarea, input");
      if (isTyping && event.clipboardData?.getData("text/plain")) return;
      receive(event, event.clipboardData);
    }
    function drag(event: DragEvent): void {
      const welcome = Boolean(event.dataTransfer?.types.includes("Files")) && isMine(event);
      if (welcome) event.preventDefault();
      setHovering(welcome);
    }
    function drop(event: DragEvent): void {
      setHovering(false);
      receive(event, event.dataTransfer);
    }
    // On the window, so that a screen with a use of its own for files is asked first.
    addEventListener("paste", paste, { signal });
    addEventListener("dragover", drag, { signal });
    addEventListener("dragleave", () => setHovering(false), { signal });
    addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, [place]);

  return hovering;
}
