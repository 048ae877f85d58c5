"use client";

import { useEffect, useEffectEvent, useState, type ComponentType, type ReactNode } from "react";
import { useStore } from "zustand";
import { useErrorText } from "@/client/api/error-text";
import { toast } from "@/client/ui/toast";
import type { Sight, TableSnapshot } from "@/rules/live-protocol";
import { Connection } from "@/client/connection/connection";
import { TableContext } from "@/client/kit/context";
import { Door } from "./door";
import { Frame } from "./frame";
import { WriterHost } from "@/client/kit/writer";

interface TableProviderProps {
  access: Sight;
  snapshot: TableSnapshot;
  /** Fills the slots, from `compose.ts`. */
  Screens: ComponentType<{ children: ReactNode }>;
  children: ReactNode;
}

export function TableProvider({
  access,
  snapshot,
  Screens,
  children,
}: TableProviderProps): ReactNode {
  const [connection] = useState(() => new Connection(access, snapshot));
  const door = useStore(connection.store, (state) => state.door);
  const errorText = useErrorText();

  const onNews = useEffectEvent((error: unknown) => toast(errorText(error), "harm"));
  useEffect(() => connection.open((error) => onNews(error)), [connection]);

  if (door) return <Door reason={door} />;
  return (
    <TableContext value={connection}>
      <Screens>
        <WriterHost>
          <Frame>{children}</Frame>
        </WriterHost>
      </Screens>
    </TableContext>
  );
}
