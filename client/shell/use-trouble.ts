import { useEffect, useState } from "react";
import { refusalOf } from "@/client/api/refusal";
import { isCutOff } from "@/client/connection/state";
import { useTableState } from "@/client/kit/hooks";

const FIRST_ASK_MS = 1500;
/** Longer than a socket takes to come back, once it can. */
const ASK_EVERY_MS = 5000;

/** While the table is cut off from a server that still answers: the code of a refusal that says why. */
export function useTrouble(): string | undefined {
  const cutOff = useTableState(isCutOff);
  const socketless = useTableState((state) => state.link === "offline");
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => {
    if (!cutOff) return;
    let [wasWell, ended] = [false, false];
    let timer = setTimeout(ask, FIRST_ASK_MS);
    async function ask(): Promise<void> {
      const answer = await fetch("/api/health")
        .then((response) => response.json())
        .catch(() => null);
      if (ended) return;
      const well = answer?.status === "ok";
      setTrouble(well && wasWell && socketless ? "no-sockets" : refusalOf(answer?.error)?.code);
      wasWell = well;
      timer = setTimeout(ask, ASK_EVERY_MS);
    }
    return () => {
      ended = true;
      clearTimeout(timer);
      setTrouble(undefined);
    };
  }, [cutOff, socketless]);
  return trouble;
}
