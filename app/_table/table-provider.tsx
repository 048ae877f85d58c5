"use client";

import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import { useErrorText } from "@/app/_i18n/hooks";
import { toast } from "@/app/_ui/toast";
import type { Sight, TableSnapshot } from "@/rules/live-protocol";
import { Connection } from "./connection/connection";
import type { Outcome } from "./connection/outbox";
import { TableContext } from "./context";
import { Door } from "./door";
import { settleDrafts } from "./drafts";
import { Frame } from "./frame";
import { RulesetScreens } from "./registry";
import { WriterHost } from "./writer";

interface TableProviderProps {
  access: Sight;
  snapshot: TableSnapshot;
  children: ReactNode;
}

export function TableProvider({ access, snapshot, children }: TableProviderProps): ReactNode {
  const [connection] = useState(() => new Connection(access, snapshot));
  const door = useStore(connection.store, (state) => state.door);
  const errorText = useErrorText();

  const onOrphan = useEffectEvent((command: unknown, outcome: Outcome) => {
    settleDrafts(`${access.campaignId}:${snapshot.viewer.seatId}`, command, outcome);
    if (outcome) toast(errorText(outcome.error), "harm");
  });
  useEffect(() => connection.open((command, outcome) => onOrphan(command, outcome)), [connection]);

  if (door) return <Door reason={door} />;
  return (
    <TableContext value={connection}>
      <RulesetScreens ruleset={snapshot.campaign.ruleset}>
        <WriterHost>
          <Frame>{children}</Frame>
        </WriterHost>
      </RulesetScreens>
    </TableContext>
  );
}
