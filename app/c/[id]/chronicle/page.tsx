import type { ReactNode } from "react";
import { Chronicle } from "@/app/_chronicle/chronicle";

export default function ChroniclePage(): ReactNode {
  return <Chronicle />;
}
