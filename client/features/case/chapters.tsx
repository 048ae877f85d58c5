import { Fragment, type ReactNode } from "react";
import { type Chapter, markAfter } from "@/client/kit/story";
import { ThingLink } from "./thing-link";

export function Chapters({ chapters }: { chapters: Chapter[] }): ReactNode {
  return chapters.map(({ where, lines }) => (
    <p key={where} className="font-serif text-[1.0625rem] leading-7">
      {where && <strong>{where}. </strong>}
      {lines.map((line, place) => (
        <Fragment key={place}>
          {line.words}{" "}
          {line.things.map((thing, index) => (
            <Fragment key={thing.id}>
              <ThingLink {...thing} />
              {markAfter(line, index)}
            </Fragment>
          ))}{" "}
        </Fragment>
      ))}
    </p>
  ));
}
