"use client";

import dynamic from "next/dynamic";

/** Few invites are to one seat, so the others do without its script. */
export const TakeSeat = dynamic(async () => (await import("./take-seat")).TakeSeat);
