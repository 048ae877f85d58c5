import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, useState, type ReactNode } from "react";
import { useFromView, useViewer } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Menu } from "@/client/ui/menu";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { scenesIn } from "@/rules/core/scenes/lookup";
import type { Seats } from "@/rules/core/seats/seat";
import type { View } from "@/rules/core/view";
import { expressionIn, isCharacter, type Message } from "./message";

const SeveralSeats = lazily(async () => (await import("./several-seats")).SeveralSeats);
const SHRINKING = "min-w-11 shrink! *:max-w-full *:gap-0.5 *:px-1.5 *:text-sm *:text-text";

interface AddressProps {
  message: Message;
  onChange: (part: Partial<Message>) => void;
}

function Chosen({ children }: { children: string | undefined }): ReactNode {
  const t = useTranslations("log.composer");
  return (
    <>
      <span className="truncate">{children ?? t("gone")}</span>
      <ChevronDown aria-hidden size={14} className="shrink-0" />
    </>
  );
}

export function VoiceMenu({
  message,
  speakers,
  onChange,
}: AddressProps & { speakers: CharacterView[] }): ReactNode {
  const t = useTranslations("speech");
  const gm = useViewer().role === "gm";
  const begunAs = useFromView((view) => castOf(view).find(({ id }) => id === message.voice));
  const voices = [
    ...(gm ? [{ id: "narrator", name: t("narrator"), label: t("narrator") }] : []),
    ...speakers.map(({ id, name, hidden }) => ({
      id,
      name,
      label: hidden ? t("hidden", { name }) : name,
    })),
    { id: "self", name: t("self"), label: t("selfHint") },
  ];
  return (
    <Menu
      variant="ghost"
      className={SHRINKING}
      label={t("voice")}
      items={voices.map(({ id, label }) => ({ label, onSelect: () => onChange({ voice: id }) }))}
    >
      <span className="sr-only">{t("voice")}: </span>
      <Chosen>{(voices.find(({ id }) => id === message.voice) ?? begunAs)?.name}</Chosen>
    </Menu>
  );
}

/** The seats that have characters, but none in this scene. */
function seatsAway(view: View): (string | null)[] {
  const here = castOf(view).map(({ seatId }) => seatId);
  return castOf(view.everywhere)
    .map(({ seatId }) => seatId)
    .filter((seatId) => seatId !== null && !here.includes(seatId));
}

export function AudienceMenu({ message: { text, to, voice }, onChange }: AddressProps): ReactNode {
  const t = useTranslations();
  const { role, seatId } = useViewer();
  const [picking, setPicking] = useState(false);
  const away = useFromView(seatsAway);
  const split = useFromView((view) => scenesIn(view).length > 1) || away.length > 0;
  const others = useFromView((view) =>
    view
      .all<Seats>("seat")
      .filter((seat) => seat.id !== seatId && seat.status === "active" && seat.role !== "gm"),
  );
  const hearers = others.filter(({ id }) => !(isCharacter(voice) && away.includes(id)));
  const staysHere = split && (voice !== "self" || expressionIn(text) !== null);
  const everyone = t("log.composer.all");
  const audiences = [
    { id: "all", name: staysHere ? t("speech.here") : everyone },
    ...(split && voice === "narrator" ? [{ id: "table", name: everyone }] : []),
    { id: "gm", name: t(role === "gm" ? "log.composer.gms" : "log.composer.gm") },
    ...hearers.map(({ id, name }) => ({ id, name: t("log.composer.seat", { name }) })),
  ];
  const ids = to.split(",");
  const names = hearers.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  const chosen =
    names.length === ids.length
      ? t("log.composer.seat", { name: names.join(", ") })
      : (audiences.find(({ id }) => id === to) ?? (to === "table" ? audiences[0] : undefined))
          ?.name;
  return (
    <>
      <Menu
        variant="ghost"
        className={`${SHRINKING} max-w-2/5 min-w-19!`}
        label={t("log.composer.audience")}
        items={[
          ...audiences.map(({ id, name }) => ({
            label: name,
            onSelect: () => onChange({ to: id }),
          })),
          hearers.length > 1 && { label: t("speech.several"), onSelect: () => setPicking(true) },
        ]}
      >
        <Chosen>{chosen}</Chosen>
      </Menu>
      {picking && (
        <Suspense>
          <SeveralSeats
            seats={hearers}
            ids={ids}
            onChange={(picked) => onChange({ to: picked.join() || "gm" })}
            onClose={() => setPicking(false)}
          />
        </Suspense>
      )}
    </>
  );
}
