// Who may do what, written out by hand. The access test fails on anything that is missing here.
import { PASSWORD } from "./seats";

export const ROLES = [
  "stranger",
  "rival GM",
  "removed",
  "awaiting approval",
  "spectator",
  "player",
  "GM",
] as const;
export type Role = (typeof ROLES)[number];

const from = (first: Role): readonly Role[] => ROLES.slice(ROLES.indexOf(first));

export const LEVELS = {
  public: from("stranger"),
  account: from("rival GM"),
  /** Those whose account may run campaigns: with open sign-up, anyone who has a password. */
  founder: ["rival GM", "GM"],
  member: from("awaiting approval"),
  anyone: from("spectator"),
  player: from("player"),
  gm: from("GM"),
  server: [],
  /** The owner of the server, who is not in the cast. */
  owner: [],
  nobody: [],
} satisfies Record<string, readonly Role[]>;
export type Level = keyof typeof LEVELS;

/** The test puts the id of a spare seat in its place. */
const SEAT = "";

type Listing = [level: Level, input?: object, leaves?: "changed"];

/** Every input also gets the `campaignId`. After "changed", the test seats a new cast. */
export const PROCEDURES: Record<string, Listing> = {
  "account.me": ["public"],
  "account.signup": ["public"],
  "account.previewRegistration": ["public"],
  "account.previewDevice": ["public", { token: "none" }],
  "account.register": ["public", { login: "", password: "", name: "" }],
  "account.promote": ["account", { token: "none" }],
  "account.rename": ["account", { name: "Renamed" }],
  "account.addPassword": ["account", { login: "", password: "" }],
  "account.changePassword": ["account", { current: PASSWORD, password: "" }],
  "account.linkDevice": ["account"],
  "account.linkTelegram": ["account"],
  "notice.settings": ["account"],
  "notice.choose": ["account"],
  "notice.subscribe": ["account", { endpoint: "none", keys: {} }],
  "notice.unsubscribe": ["account", { endpoint: "none" }],
  "notice.unlinkTelegram": ["account"],
  "notice.test": ["account", { by: "push" }],
  "notice.answer": ["account", { noticeId: "none", code: "none" }],
  "account.signOutEverywhere": ["account", {}, "changed"],
  "account.delete": ["account", { password: PASSWORD }, "changed"],
  "account.inviteGm": ["owner"],
  "account.revokeGmInvites": ["owner"],
  "campaign.rulesets": ["public"],
  "campaign.list": ["account"],
  "campaign.create": ["founder", { name: "Another", ruleset: "zone" }],
  "campaign.createDemo": ["founder", { ruleset: "zone" }],
  "campaign.createFromPrep": ["gm", { name: "Again" }],
  "npc.list": ["gm"],
  "npc.copy": ["gm", { fromId: "none", characterIds: ["none"] }],
  "campaign.rename": ["gm", { name: "Renamed" }, "changed"],
  "campaign.archive": ["gm", {}, "changed"],
  "campaign.delete": ["gm", {}, "changed"],
  "invite.create": ["gm"],
  "invite.list": ["gm"],
  "invite.offer": ["gm"],
  "invite.revoke": ["gm", { inviteId: "none" }],
  "invite.preview": ["public", { token: "none" }],
  "invite.accept": ["account", { token: "none" }],
  "knock.possible": ["public"],
  "knock.start": ["account", { token: "none" }],
  "knock.status": ["account"],
  "knock.withdraw": ["account"],
  "seat.approve": ["gm", { seatId: SEAT }],
  "seat.setRole": ["gm", { seatId: SEAT, role: "spectator" }],
  "seat.remove": ["gm", { seatId: SEAT }, "changed"],
  "seat.leave": ["member", {}, "changed"],
  "host.disk": ["owner"],
  "share.status": ["owner"],
  "share.start": ["owner", { name: "cloudflared" }],
  "share.stop": ["owner"],
  "table.command": ["anyone", { key: "key", command: { type: "log.read", seq: 1 } }],
  "table.snapshot": ["anyone"],
  "table.templates": ["anyone"],
  "table.waits": ["anyone"],
  "table.viewLink": ["gm"],
  "table.shareView": ["gm"],
  "table.unshareView": ["gm"],
  "log.page": ["anyone"],
  "dice.preview": ["public", { expression: "d6" }],
  "chronicle.search": ["anyone"],
  "chronicle.previously": ["anyone", { characterId: "none" }],
  "chronicle.story": ["gm", { eveningId: "none" }],
  "chronicle.dice": ["anyone"],
  "page.text": ["gm", { pageId: "none" }],
  "page.backlinks": ["gm", { pageId: "none" }],
  "page.clues": ["gm"],
  "page.search": ["gm", { query: "any" }],
  "page.handout": ["anyone", { handoutId: "none" }],
  "rules.forms": ["anyone"],
  "rules.uses": ["gm", { table: "weapons" }],
};

export const ROUTES: Record<string, Level> = {
  "POST /api/campaigns/:id/images": "player",
  "GET /api/campaigns/:id/images/:imageId": "anyone",
  "POST /api/campaigns/:id/maps": "gm",
  "GET /api/campaigns/:id/maps/:mapId/tiles/:index": "anyone",
  "GET /api/campaigns/:id/export": "gm",
  "POST /api/campaigns/:id/download": "anyone",
  "GET /api/campaigns/:id/download": "anyone",
  "GET /api/campaigns/:id/prep": "gm",
  "POST /api/campaigns/:id/scenario": "gm",
  "GET /api/campaigns/:id/scenario": "gm",
  "POST /api/campaigns/import": "founder",
  "GET /api/messages/:locale/:part": "public",
};

/** Who is shown the campaign's content on each page. A token in the path is a wrong one. */
export const PAGES: Record<string, Level> = {
  "/": "nobody",
  "/account": "nobody",
  "/sign-in": "nobody",
  "/register/[[...token]]": "nobody",
  "/device/[token]": "nobody",
  "/join/[token]": "nobody",
  "/back/[id]": "nobody",
  "/c/[id]": "anyone",
  "/c/[id]/case": "anyone",
  "/c/[id]/chronicle": "anyone",
  "/c/[id]/prep": "anyone",
  "/c/[id]/rules": "anyone",
  "/view/[id]/[token]": "nobody",
  "/view/[id]/as/[seat]": "gm",
};

type Commands = Partial<Record<Level, string>>;

export const CORE_COMMANDS: Commands = {
  server: `seat.join seat.move seat.forget seat.knock demo.build wait.tend wait.lift
    scenario.import npc.borrow map.import`,
  anyone: "seat.remove seat.update log.read handout.read",
  player: `item.add item.remove item.move item.equip money.give money.spend money.split
    loot.leave trade.offer trade.withdraw
    character.take character.claim character.update character.remove portrait.set
    prompt.answer prompt.default order.set chat.say dice.roll post.write post.update note.set
    token.move door.set entry.pin clue.tell knowledge.tell notebook.write notebook.remove`,
  gm: `seat.approve seat.admit seat.decline
    character.assign character.approve character.return character.add character.numbers
    prompt.cancel action.undo post.await post.skip wait.limit wait.nudge
    scene.add scene.move scene.update scene.follow scene.end
    item.update money.set stash.add stash.update stash.remove loot.open trader.set trader.stock
    handout.save handout.show handout.hide handout.remove
    clue.save clue.remove clue.give knowledge.forget
    page.save page.remove page.attach page.open page.read page.play
    encounter.save encounter.start encounter.end encounter.remove
    map.add map.update map.scale map.show map.remove token.place token.hide token.remove
    fog.paint fog.undo wall.add wall.remove
    pin.add pin.update pin.remove evening.start evening.end evening.recap
    rows.update rows.reset settings.update settings.reset`,
};

export const GAME_COMMANDS: Record<string, Commands> = {
  aquarius: {
    player: `check.roll character.submit skill.raise attribute.raise belongings.set
      turn.end turn.move turn.sprint turn.act turn.wait
      attack.shoot attack.strike weapon.reload grenade.throw chase.manoeuvre chase.cruise
      dying.aid treatment.start treatment.end jump.roll sleep.start
      ritual.learn ritual.start ritual.perform ritual.ask ritual.skip ritual.keep ritual.abandon
      ritual.cast prayer.offer psychic.use telepathy.contact telepathy.affect telepathy.release`,
    gm: `check.request check.overrule cover.overrule luck.refresh xp.award sheet.update damage.deal
      fight.start fight.end fight.add fight.remove fight.reorder turn.give field.update field.place
      chase.start chase.obstacle chase.update car.update chase.end chase.fight chase.clear
      clock.advance clock.halt dying.end wound.regenerate sleep.end
      hazard.fire hazard.acid hazard.deprive hazard.end hazard.fall
      fight.ambush foes.defend ritual.save ritual.remove psychic.stress wound.mend`,
  },
  zone: {
    player: `character.submit story.set check.roll
      find.identify find.share find.move turn.act turn.end
      attack.make grenade.throw wound.treat gear.repair`,
    gm: `attribute.set perk.set mind.set weapon.add weapon.update weapon.remove grenade.stock
      check.request check.overrule ruling.add find.place find.hide find.reopen
      find.remove fight.start fight.add fight.remove fight.end turn.pass fight.grant turn.give
      prey.set attack.overrule injury.roll wound.add wound.set condition.set posture.set`,
  },
};
