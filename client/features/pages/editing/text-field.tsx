import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, type RefObject, useId, useState } from "react";
import { flushSync } from "react-dom";
import { useView } from "@/client/kit/hooks";
import type { PageDraft } from "@/client/kit/pages/page-draft";
import { usePageText } from "@/client/kit/pages/texts";
import { TextArea } from "@/client/ui/fields";
import { targetsOf } from "@/rules/core/pages/targets";
import { type Completion, completed, completionsOf, headingsOf, openLink } from "./completions";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface PageFieldProps {
  field: PageDraft<object>["field"];
  /** The page's own, which its links start from. */
  path: string;
  error: string | undefined;
  area: RefObject<HTMLTextAreaElement | null>;
}

function bringIntoView(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function useCompletions(typed: string | null, path: string, own: string): Completion[] {
  const view = useView();
  const name = typed?.includes("#") ? typed.split("#")[0] : undefined;
  const other = usePageText(name ? targetsOf(view)(name, path)?.page?.id : undefined).data;
  if (typed === null) return [];
  if (name === undefined) return completionsOf(view, typed, path);
  return headingsOf(name === "" ? own : (other?.text ?? ""), typed);
}

/** The text of a page. After `[[` it offers what can be linked to. */
export function PageField({ field, path, error, area }: PageFieldProps): ReactNode {
  const t = useTranslations("pages");
  const id = useId();
  const [caret, setCaret] = useState<number | null>(null);
  const [index, setIndex] = useState(0);
  const options = useCompletions(
    caret === null ? null : openLink(field.value, caret),
    path,
    field.value,
  );
  const chosen = options[index] ?? options[0];

  function complete({ target }: Completion): void {
    const next = completed(field.value, caret ?? 0, target);
    flushSync(() => {
      field.onChange(next.text);
      setCaret(null);
    });
    area.current?.focus();
    area.current?.setSelectionRange(next.caret, next.caret);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, ctrlKey, metaKey, nativeEvent, currentTarget } = event;
    const step = STEPS[key];
    if (nativeEvent.isComposing) return;
    if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
    else if (!chosen) return;
    else if (step) setIndex((options.indexOf(chosen) + step + options.length) % options.length);
    else if (key === "Enter" || key === "Tab") complete(chosen);
    else if (key === "Escape") setCaret(null);
    else return;
    event.preventDefault();
  }

  return (
    <div className="flex flex-col gap-1.5">
      <TextArea
        {...field}
        ref={area}
        label={t("text")}
        hint={!chosen && t("textHint")}
        error={error}
        className="[&>textarea]:h-[34dvh] sm:[&>textarea]:h-[42dvh]"
        aria-autocomplete="list"
        aria-controls={chosen && id}
        aria-activedescendant={chosen && `${id}-${options.indexOf(chosen)}`}
        onChange={(text) => {
          field.onChange(text);
          setCaret(area.current?.selectionStart ?? null);
          setIndex(0);
        }}
        onSelect={({ currentTarget }) => currentTarget.selectionStart !== caret && setCaret(null)}
        onKeyDown={onKeyDown}
      />
      {chosen && (
        <ul
          id={id}
          role="listbox"
          aria-label={t("completions")}
          tabIndex={0}
          className="flex gap-1.5 overflow-x-auto [scrollbar-width:thin]"
        >
          {options.map((option, place) => (
            <li
              key={place}
              id={`${id}-${place}`}
              ref={option === chosen ? bringIntoView : undefined}
              role="option"
              aria-selected={option === chosen}
              className="flex min-h-11 max-w-full shrink-0 cursor-pointer scroll-mb-20 flex-col justify-center rounded-[10px] border border-edge bg-card px-3 leading-5 aria-selected:border-amber aria-selected:bg-amber-wash"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => complete(option)}
            >
              <span className="truncate">{option.target}</span>{" "}
              <span className="truncate text-xs text-quiet">
                {[t(`sorts.${option.sort}`), option.folder].filter(Boolean).join(" · ")}
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
