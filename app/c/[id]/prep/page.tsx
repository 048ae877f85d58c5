import type { ReactNode } from "react";
import { Prep } from "@/app/_prep/prep";

export default function PrepPage(): ReactNode {
  return <Prep />;
}
