import { expect, test } from "vitest";
import { addCreatures, use, weapon } from "./support/party.ts";
import { World } from "./support/world.ts";

async function table(name = "Orc") {
  const world = new World();
  const gm = await world.join("gm");
  const cast = [{ name, items: [weapon("Axe", {})] }, { name: "Ana", player: "player" }, { name: "Spy" }];
  const [orc, ana, spy] = await world.quiet(addCreatures(gm, cast));
  const hide = (uuid: string) => world.quiet(gm.fromUuidSync(uuid).token.update({ hidden: true }));
  const lineOf = async (options = {}) => {
    await world.quiet(use(gm, orc, "Axe", [ana, spy], options));
    return world.data.ChatMessage.at(-1).content;
  };
  return { orc, spy, hide, lineOf };
}

test("a card stores one line for an exported log, without those who are hidden", async () => {
  const { spy, hide, lineOf } = await table();
  expect(await lineOf()).toBe("<p>Axe: Orc, Ana, Spy</p>");
  await hide(spy);
  expect(await lineOf()).toBe("<p>Axe: Orc, Ana</p>");
});

test("the line of a private card, or of a hidden creature's, names nothing", async () => {
  const { orc, hide, lineOf } = await table();
  for (const visibility of ["gm", "blind", "self"]) expect(await lineOf({ visibility })).toBe("<p>Attack</p>");
  await hide(orc);
  expect(await lineOf()).toBe("<p>Attack</p>");
});

test("a name in the line becomes no markup, roll or link", async () => {
  const { lineOf } = await table("<i>[[1d6]] @UUID[Actor.x]");
  const line = await lineOf();
  expect(line).not.toMatch(/<i>|\[\[|@UUID/);
  expect(line.replaceAll("\u2060", "")).toContain("&lt;i&gt;[[1d6]] @UUID[Actor.x]");
});
