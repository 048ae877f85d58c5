import { isObject, type JsonObject } from "../json";
import type { RecordStore, StoredRecord } from "../records/store";
import type { Ruleset } from "../ruleset";
import type { Home, Upgradable } from "../versions";

/** One kind's data in one record. */
export interface Piece {
  home: Home;
  kind: string;
  id: string;
  version: number;
  data: unknown;
}

const PROMPT = "prompt";
const ORDERS = "orders";

function fieldsOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** The kind of the records in which a kind's data is found. */
export function holderOf({ home, kind }: Pick<Piece, "home" | "kind">): string {
  return { record: kind, prompt: PROMPT, "standing-order": ORDERS }[home];
}

export function kindsAt(ruleset: Ruleset, home: Home): ReadonlyMap<string, Upgradable> {
  const { records, prompts, standingOrders } = ruleset;
  const retired = ruleset.retired.filter((kind) => kind.home === home);
  const kinds = { record: records, prompt: prompts, "standing-order": standingOrders }[home];
  return new Map<string, Upgradable>([
    ...kinds,
    ...retired.map((each) => [each.kind, each] as const),
  ]);
}

/** A record itself, and whatever it holds for other kinds. With no version, that is the first. */
export function piecesOf({ kind, id, version, data }: Omit<StoredRecord, "rev">): Piece[] {
  const own: Piece = { home: "record", kind, id, version, data };
  const fields = fieldsOf(data);
  if (kind === PROMPT) {
    const held = { kind: String(fields.kind), version: Number(fields.version ?? 1) };
    return [own, { home: "prompt", id, ...held, data: fields.data }];
  }
  if (kind !== ORDERS) return [own];
  const orders = Object.entries(fieldsOf(fields.orders)).map(([name, value]): Piece => {
    const held = { kind: name, version: Number(fieldsOf(fields.versions)[name] ?? 1) };
    return { home: "standing-order", id, ...held, data: value };
  });
  return [own, ...orders];
}

function holding(piece: Piece, holder: unknown): unknown {
  const { home, kind, id, version, data } = piece;
  const fields = fieldsOf(holder);
  if (home === "record") return data;
  if (home === "standing-order") {
    const orders = { ...fieldsOf(fields.orders), [kind]: data };
    if (data === undefined) delete orders[kind];
    return { id, orders, versions: { ...fieldsOf(fields.versions), [kind]: version } };
  }
  if (holder === undefined) return undefined;
  if (data !== undefined) return { ...fields, kind, version, data };
  // A move may have just made it a prompt of another kind.
  return fields.kind === kind ? undefined : holder;
}

/** Undefined data removes the piece. */
export function putPiece(store: RecordStore, piece: Piece): void {
  const key = { kind: holderOf(piece), id: piece.id };
  const before = store.find(key.kind, key.id) ?? null;
  const data = holding(piece, before?.data);
  const version = piece.home === "record" ? piece.version : (before?.version ?? 1);
  const after = data === undefined ? null : { ...key, version, rev: before?.rev ?? 0, data };
  store.apply([{ ...key, before, after }]);
}
