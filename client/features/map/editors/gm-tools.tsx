import { BrickWall, CloudFog, DraftingCompass, MapPinPlus } from "lucide-react";
import type { ReactNode } from "react";
import { ToolButton } from "../tool-button";
import type { Tools } from "../use-tools";

export function GmTools({ tools }: { tools: Tools }): ReactNode {
  return (
    <>
      <ToolButton crowded tools={tools} tool="pin" Icon={MapPinPlus} />
      <ToolButton crowded tools={tools} tool="fog" Icon={CloudFog} />
      <ToolButton crowded tools={tools} tool="walls" Icon={BrickWall} />
      <ToolButton crowded tools={tools} tool="scale" Icon={DraftingCompass} />
    </>
  );
}
