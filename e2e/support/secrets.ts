import { ATTRIBUTES } from "@/rules/aquarius/characters/attributes";
import { FIRST_SCENE } from "@/rules/core/protocol";
import { viewsOf } from "./aquarius-play";
import { uploadPicture } from "./raw-calls";
import type { Seat } from "./seats";

type Command = Parameters<Seat["command"]>[0];

/** Plants a marker in every kind of secret that a campaign can hold. */
export class Planter {
  /** Texts, ids and numbers that the GM may see, and the watching player never. */
  readonly markers: string[] = [];
  readonly imageIds: string[] = [];
  readonly hiddenIds: string[] = [];

  constructor(
    private readonly gm: Seat,
    /** Another player, whose own secrets are planted too. */
    private readonly oleg: Seat,
    private readonly olegsId: string,
  ) {}

  async plantAll(ruleset: "aquarius" | "zone", herosId: string): Promise<void> {
    const foeId = await this.addFoe("hiddenfoe", { hidden: true });
    await this.addFoe("libraryfoe", { library: true });
    await this.words(foeId);
    await this.prep(foeId);
    await this.maps(foeId);
    await this.fog();
    await this.things(herosId);
    await this.elsewhere();
    await (ruleset === "aquarius" ? this.aquarius(foeId, herosId) : this.zone(foeId, herosId));
  }

  private mark(what: string): string {
    const marker = `qqq${what}`;
    this.markers.push(marker);
    return marker;
  }

  private async picture(): Promise<string> {
    const imageId = await uploadPicture(this.gm, `#${this.imageIds.length}00`);
    this.imageIds.push(imageId);
    this.markers.push(imageId);
    return imageId;
  }

  private async idOf(kind: string, marker: string): Promise<string> {
    return (await viewsOf(this.gm, kind)).find((view) => JSON.stringify(view).includes(marker)).id;
  }

  private async run(seat: Seat, ...commands: Command[]): Promise<void> {
    for (const command of commands) await seat.command(command);
  }

  private async addFoe(what: string, how: object): Promise<string> {
    const name = this.mark(what);
    await this.gm.command({ type: "character.add", copyOf: this.olegsId, name, ...how });
    const id = await this.idOf("character", name);
    this.hiddenIds.push(id);
    this.markers.push(id);
    return id;
  }

  private async words(foeId: string): Promise<void> {
    const { gm, oleg } = this;
    await this.run(
      gm,
      { type: "chat.say", text: this.mark("gmwhisper"), audience: [oleg.seatId] },
      { type: "dice.roll", expression: `d977 # ${this.mark("gmdice")}`, audience: "gm" },
      { type: "note.set", subject: foeId, text: this.mark("gmnote") },
      { type: "post.write", text: "The door creaks.", note: this.mark("gmpostnote") },
    );
    await this.run(
      oleg,
      { type: "chat.say", text: this.mark("playerwhisper"), audience: "gm" },
      { type: "note.set", subject: this.olegsId, text: this.mark("playernote") },
      {
        type: "post.write",
        characterId: this.olegsId,
        text: "I nod.",
        note: this.mark("postnote"),
      },
    );
    const whisper = (await gm.snapshot()).entries.find(({ kind }) => kind === "chat");
    await gm.command({ type: "entry.pin", entryId: whisper?.id });
  }

  private async prep(foeId: string): Promise<void> {
    const [unshown, forOleg] = [this.mark("unshowntitle"), this.mark("privatetitle")];
    await this.run(
      this.gm,
      { type: "portrait.set", characterId: foeId, imageId: await this.picture() },
      {
        type: "handout.save",
        title: unshown,
        text: this.mark("unshowntext"),
        imageId: await this.picture(),
      },
      {
        type: "handout.save",
        title: forOleg,
        text: this.mark("privatetext"),
        imageId: await this.picture(),
      },
      {
        type: "page.save",
        path: `${this.mark("folder")}/${this.mark("pagetitle")}`,
        text: "Strength 5 → A loose brick",
      },
      { type: "page.attach", name: this.mark("attachment"), imageId: await this.picture() },
      {
        type: "handout.save",
        title: "A letter",
        text: `Come. %%${this.mark("comment")}%%\n\n> [!secret] ${this.mark("callout")} ![[qqqattachment]]`,
      },
      {
        type: "encounter.save",
        name: this.mark("encounter"),
        kind: "arrival",
        foes: [{ copyOf: foeId, name: this.mark("plannedfoe") }],
      },
    );
    const handoutId = await this.idOf("handout", forOleg);
    await this.gm.command({ type: "handout.show", handoutId, audience: [this.oleg.seatId] });
    await this.run(
      this.gm,
      { type: "handout.show", handoutId: await this.idOf("handout", "A letter") },
      { type: "page.open", pageId: await this.idOf("page", "qqqpagetitle") },
    );
  }

  private async things(herosId: string): Promise<void> {
    const { gm, oleg, olegsId } = this;
    const wares = [{ name: this.mark("ware"), price: 1 }];
    const imageId = await this.picture();
    this.markers.push("86420975");
    await this.run(
      gm,
      { type: "item.add", characterId: herosId, name: "A locket", secret: this.mark("itemsecret") },
      { type: "item.add", characterId: olegsId, name: this.mark("pocket"), imageId },
      { type: "money.set", characterId: olegsId, amount: 86420975 },
      { type: "trader.stock", name: "Sidor", wares },
      { type: "stash.add", name: this.mark("stash") },
      { type: "item.add", stashId: "party", name: "A map", secret: this.mark("stashsecret") },
    );
    const note = this.mark("spending");
    await oleg.command({ type: "money.spend", characterId: olegsId, amount: 1, note });
  }

  private async maps(foeId: string): Promise<void> {
    const ground = { imageId: await this.picture(), width: 64, height: 64 };
    await this.run(
      this.gm,
      { type: "map.add", name: this.mark("unshownmap"), ground },
      { type: "map.add", name: "The yard", ground: { columns: 30, rows: 10, metres: 5 } },
    );
    const mapId = await this.idOf("map", "The yard");
    await this.run(
      this.gm,
      {
        type: "pin.add",
        mapId: await this.idOf("map", "qqqunshownmap"),
        x: 1,
        y: 1,
        label: this.mark("farpin"),
      },
      { type: "map.show", mapId },
      { type: "pin.add", mapId, x: 1, y: 1, label: this.mark("hiddenpin"), hidden: true },
      { type: "token.place", mapId, places: [{ characterId: foeId, x: 2, y: 2 }] },
      { type: "token.move", mapId, characterId: foeId, x: 3, y: 3 },
    );
  }

  /** The yard's north half is uncovered, and a wall with a secret door runs along its edge. */
  private async fog(): Promise<void> {
    const mapId = await this.idOf("map", "The yard");
    const across = (y: number, ...xs: number[]): object[] => xs.map((x) => ({ x, y }));
    const north = { outline: [...across(0, 0, 1500), ...across(250, 1500, 0)] };
    await this.run(
      this.gm,
      { type: "map.update", mapId, fog: true, sight: false },
      { type: "wall.add", mapId, points: across(250, 0, 1500) },
      { type: "wall.add", mapId, kind: "door", points: across(250, 617.5, 700) },
      { type: "wall.add", mapId, kind: "door", points: across(400, 913.5, 1000) },
    );
    const { doors } = (await viewsOf(this.gm, "map")).find(({ id }) => id === mapId);
    this.markers.push("617.5", "913.5", "1177.5", ...doors.map(({ id }: { id: string }) => id));
    const foeId = await this.addFoe("foggedfoe", { copyOf: undefined });
    await this.run(
      this.gm,
      { type: "door.set", mapId, doorId: doors[0].id, secret: true },
      { type: "pin.add", mapId, x: 100, y: 450, label: this.mark("foggedpin") },
      { type: "token.move", mapId, characterId: foeId, x: 1177.5, y: 450 },
      { type: "fog.paint", mapId, reveal: true, shape: north },
    );
  }

  /** Oleg goes off alone, and comes back. Another scene is prepared, and never entered. */
  private async elsewhere(): Promise<void> {
    const { gm, oleg, olegsId: characterId } = this;
    const [name, prepared] = [this.mark("scenename"), this.mark("preparedscene")];
    await this.run(
      gm,
      { type: "scene.add", name: prepared },
      { type: "scene.add", name, characterIds: [characterId] },
    );
    const [sceneId, preparedId] = [
      await this.idOf("scene", name),
      await this.idOf("scene", prepared),
    ];
    const there = (command: Command): Promise<unknown> => gm.at(sceneId).command(command);
    const [stranger, title, map] = [
      this.mark("stranger"),
      this.mark("scenehandout"),
      this.mark("scenemap"),
    ];
    await gm
      .at(preparedId)
      .command({ type: "character.add", copyOf: characterId, name: this.mark("lurker") });
    await there({ type: "character.add", copyOf: characterId, name: stranger });
    await there({ type: "handout.save", title, text: "", imageId: await this.picture() });
    await there({ type: "handout.show", handoutId: await this.idOf("handout", title) });
    await there({
      type: "map.add",
      name: map,
      ground: { imageId: await this.picture(), width: 64, height: 64 },
    });
    await there({ type: "map.show", mapId: await this.idOf("map", map) });
    await there({ type: "chat.say", text: this.mark("scenenarration"), voice: "narrator" });
    await this.run(
      oleg,
      { type: "chat.say", text: this.mark("scenespeech"), voice: { characterId } },
      { type: "dice.roll", expression: `d977 # ${this.mark("scenedice")}` },
      { type: "post.write", characterId, text: this.mark("scenepost") },
    );
    for (const what of [stranger, "qqqlurker"]) {
      const id = await this.idOf("character", what);
      this.hiddenIds.push(id);
      this.markers.push(id);
    }
    this.markers.push(sceneId, preparedId);
    await gm.command({ type: "scene.move", sceneId: FIRST_SCENE, characterIds: [characterId] });
  }

  private async aquarius(foeId: string, herosId: string): Promise<void> {
    const test = { attribute: "agility" };
    const characterId = this.olegsId;
    await this.run(
      this.oleg,
      { type: "belongings.set", characterId, text: this.mark("belongings") },
      { type: "check.roll", characterId, test, question: this.mark("privateroll"), private: true },
      { type: "character.submit", name: this.mark("submitted"), build: { attributes: AVERAGE } },
    );
    await this.secretRitual();
    await this.ambush(foeId, herosId);
    const secretly = { test, difficulty: 30, question: this.mark("secretroll"), secretRoll: true };
    await this.run(
      this.gm,
      { type: "check.request", characterIds: [herosId], ...secretly },
      { type: "check.roll", characterId: foeId, test, question: this.mark("foeroll") },
      { type: "fight.start", fighters: [foeId, herosId].map((id) => ({ characterId: id })) },
      { type: "damage.deal", characterIds: [foeId], dice: 1, cause: this.mark("foewound") },
    );
  }

  /** Numbers that would say where the hidden foe stands. Each is long enough to be no other number. */
  private async ambush(foeId: string, herosId: string): Promise<void> {
    const mapId = await this.idOf("map", "The yard");
    const foe = (await viewsOf(this.gm, "character")).find(({ id }) => id === foeId);
    const [rifle, grenade] = ["firearm", "grenade"].map(
      (kind) => foe.sheet.weapons.find(({ type }: { type: string }) => type === kind).id,
    );
    const attack = { characterId: foeId, targetId: herosId };
    const places = [
      { characterId: herosId, x: 0, y: 0 },
      { characterId: foeId, x: 1286.25, y: 0 },
    ];
    this.markers.push("1286.25", "128.6", "171.3", "187.9");
    await this.run(
      this.gm,
      { type: "token.place", mapId, places },
      { type: "order.set", characterId: foeId, order: "luck", value: "never" },
      { type: "attack.shoot", ...attack, weaponId: rifle, aim: "eye", metres: 171.3 },
      { type: "grenade.throw", ...attack, weaponId: grenade, metres: 187.9 },
    );
  }

  private async secretRitual(): Promise<void> {
    const words = (what: string): object => ({ en: this.mark(what), ru: what });
    const ritual = {
      name: words("ritualname"),
      effect: words("ritualeffect"),
      sideEffect: words("ritualprice"),
      elements: [{ text: words("ritualstep") }],
      difficulty: 5,
      learning: 5,
      disharmony: 5,
      secret: true,
    };
    await this.gm.command({ type: "ritual.save", ritual });
  }

  private async zone(foeId: string, herosId: string): Promise<void> {
    const [test, characterId] = ["agility", this.olegsId];
    await this.run(
      this.oleg,
      { type: "story.set", characterId, story: this.mark("story") },
      { type: "item.add", characterId, name: this.mark("item") },
      { type: "check.roll", characterId, test, question: this.mark("privateroll"), private: true },
    );
    const secretly = { test, question: this.mark("secretroll"), secretRoll: true };
    const unknown = {
      type: "artefact",
      looks: "A grey stone",
      name: this.mark("findname"),
      properties: this.mark("findpower"),
    };
    await this.run(
      this.gm,
      { type: "check.request", characterIds: [herosId], ...secretly },
      { type: "check.roll", characterId: foeId, test, question: this.mark("foeroll") },
      { type: "find.place", own: unknown },
      { type: "find.place", own: { ...unknown, looks: this.mark("hiddenfind") }, hidden: true },
      { type: "fight.start", party: [herosId], foes: [foeId] },
      { type: "wound.add", characterId: foeId, severity: "scratch", note: this.mark("foewound") },
    );
  }
}

const AVERAGE = Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, 2]));
