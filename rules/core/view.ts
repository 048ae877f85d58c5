import { isObject } from "./json";
import { SINGLETON_ID } from "./protocol";
import type { AnyCollection, AnySingleton, ViewOf } from "./records/kind";
import type { Viewer } from "./viewer";

/**
 * The records as one viewer sees them, the same in the browser and on the server. A kind is named
 * by its type and its name, `view.all<Seats>("seat")`, so that the browser loads no schemas.
 */
export interface View {
  readonly viewer: Viewer;
  /** The scene that it looks at. It finds nothing that is in another, but `everywhere` does. */
  readonly sceneId: string;
  readonly everywhere: View;
  at(sceneId: string): View;
  find<Kind extends AnyCollection>(kind: Kind["kind"], id: string): ViewOf<Kind> | undefined;
  /** In no particular order. */
  all<Kind extends AnyCollection>(kind: Kind["kind"]): readonly ViewOf<Kind>[];
  /** Throws if the viewer may not see it; `maybe` is for singletons that some cannot see. */
  one<Kind extends AnySingleton>(kind: Kind["kind"]): ViewOf<Kind>;
  maybe<Kind extends AnySingleton>(kind: Kind["kind"]): ViewOf<Kind> | undefined;
}

/** The view of a record that is in a scene says in which. */
export function sceneIn(view: unknown): string | null {
  return isObject(view) && typeof view.sceneId === "string" ? view.sceneId : null;
}

export interface ViewSource {
  sceneId(): string;
  /** Null is everywhere. */
  at(sceneId: string | null): View;
  find(kind: string, id: string): unknown;
  all(kind: string): readonly unknown[];
}

/** The source holds what each kind's own `view` returned, which is what the casts rest on. */
export function viewOver(viewer: Viewer, source: ViewSource): View {
  function maybe<Kind extends AnySingleton>(kind: Kind["kind"]): ViewOf<Kind> | undefined {
    const common = source.find(kind, SINGLETON_ID);
    const perScene = common === undefined || sceneIn(common) !== null;
    return (perScene ? source.find(kind, source.sceneId()) : common) as ViewOf<Kind> | undefined;
  }
  return {
    viewer,
    get sceneId() {
      return source.sceneId();
    },
    get everywhere() {
      return source.at(null);
    },
    at: source.at,
    maybe,
    find: <Kind extends AnyCollection>(kind: Kind["kind"], id: string) =>
      source.find(kind, id) as ViewOf<Kind> | undefined,
    all: <Kind extends AnyCollection>(kind: Kind["kind"]) =>
      source.all(kind) as readonly ViewOf<Kind>[],
    one<Kind extends AnySingleton>(kind: Kind["kind"]): ViewOf<Kind> {
      const data = maybe<Kind>(kind);
      if (data === undefined) throw new Error(`This viewer has no record "${kind}"`);
      return data;
    },
  };
}
