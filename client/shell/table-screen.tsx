"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useViewer } from "@/client/kit/hooks";
import { PlayerScreen } from "./player/player-screen";
import { useWakeLock } from "./wake-lock";

const Desk = dynamic(() => import("./desk/desk").then((m) => m.Desk));
const WatchScreen = dynamic(() => import("./watch-screen").then((m) => m.WatchScreen));

export function TableScreen(): ReactNode {
  const { role } = useViewer();
  useWakeLock();
  if (role === "gm") return <Desk />;
  return role === "player" ? <PlayerScreen /> : <WatchScreen />;
}
