import type { ReactNode } from "react";
import { Chronicle } from "@/client/features/chronicle/chronicle";

export default function ChroniclePage(): ReactNode {
  return <Chronicle />;
}
