import { useTranslations } from "next-intl";
import { usePathname, useRouter } from "next/navigation";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { useSeatKey } from "@/client/kit/drafts";
import { useCampaign } from "@/client/kit/hooks";
import { useReading } from "@/client/kit/pages/middle";
import { ErrorText, TextField } from "@/client/ui/fields";
import { writeStored } from "@/client/ui/stored";
import { LIMITS } from "@/rules/core/limits";
import { ThingButton } from "../playing/thing-button";
import { useTrail } from "../trail";
import { type Result, useResults } from "./use-results";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A page opens where the GM is: in Prep, or else in the middle of the desk. */
function useOpening(): (result: Result) => void {
  const router = useRouter();
  const table = `/c/${useCampaign().id}`;
  const path = usePathname();
  const inPrep = path === `${table}/prep`;
  const trail = useTrail(inPrep ? "prep" : "desk");
  const [, read] = useReading();
  const shelfKey = `${useSeatKey()}:prep`;
  return ({ stop, href, sort }) => {
    if (stop) trail.go(stop);
    if (stop && !inPrep) read(true);
    else if (!href) writeStored(shelfKey, stop ? "pages" : `${sort}s`);
    const to = stop && !inPrep ? table : `${table}/${href ?? "prep"}`;
    if (to === path) return;
    // Next's own navigation would change the hash without telling the page.
    if (to.startsWith(`${path}#`)) location.assign(to);
    else router.push(to);
  };
}

export function Finder({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const [query, setQuery] = useState("");
  const { results, loading, error } = useResults(query);
  const { archived } = useCampaign();
  const go = useOpening();
  const box = useRef<HTMLDivElement>(null);

  function open(result: Result): void {
    onClose();
    go(result);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const stops = [...(box.current?.querySelectorAll<HTMLElement>("input, [data-result]") ?? [])];
    const at = stops.findIndex((each) => each === event.target);
    const [first] = results;
    const step = STEPS[event.key];
    if (step) stops.at((at + step) % stops.length)?.focus();
    else if (event.key === "Enter" && at === 0 && first) open(first);
    else return;
    event.preventDefault();
  }

  return (
    <div ref={box} className="flex min-h-[60dvh] flex-col gap-2 sm:min-h-0" onKeyDown={onKeyDown}>
      <TextField
        type="search"
        hideLabel
        autoFocus
        label={t("pages.find.title")}
        placeholder={t("pages.find.hint")}
        autoComplete="off"
        maxLength={LIMITS.line}
        value={query}
        onChange={setQuery}
      />
      <ul className="flex flex-col">
        {results.map((result, index) => (
          <li key={index} className="flex items-center gap-2 rounded-lg first:bg-raised">
            <button
              type="button"
              data-result
              className="min-h-12 min-w-0 flex-1 rounded-lg px-2 py-1 text-left -outline-offset-2 hover:bg-raised"
              onClick={() => open(result)}
            >
              <span className="line-clamp-2 font-medium">{result.name}</span>{" "}
              <span className="line-clamp-2 text-xs text-quiet">
                {[t(`pages.sorts.${result.sort}`), result.detail].filter(Boolean).join(" · ")}
              </span>
            </button>
            {result.thing && !archived && (
              <span className="shrink-0 pr-1">
                <ThingButton key={result.thing.id} thing={result.thing} onDone={onClose} />
              </span>
            )}
          </li>
        ))}
      </ul>
      <p role="status" className="text-sm text-quiet">
        {query.trim() !== "" && !loading && t("pages.find.count", { count: results.length })}
      </p>
      <ErrorText>{error}</ErrorText>
    </div>
  );
}
