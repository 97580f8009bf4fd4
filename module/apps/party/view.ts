import { creature } from "../../data/creature.ts";
import { party } from "../../data/party.ts";
import { t } from "../../foundry/i18n.ts";
import { restLabel } from "../../foundry/names.ts";
import { sum } from "../../rules/arithmetic.ts";
import { POOLS } from "../../rules/attributes.ts";
import { conditionChips } from "../conditions.ts";
import { knownOf } from "../secrets.ts";

const TIRED = "systems/escala/icons/tired-eye.svg";
const WOUNDED = "systems/escala/icons/broken-bone.svg";

function loadOf(actor: Actor.Implementation) {
  const { carried, carry } = creature(actor).load;
  const text = t("PartyWindow.load", { carried, carry });
  return { text, share: carried > 0 ? Math.min(carried / carry, 1) : 0, over: carried > carry };
}

function memberRow(actor: Actor.Implementation) {
  const [model, known] = [creature(actor), knownOf(actor)];
  const exhaustion = { key: "exhaustion", name: t("Counter.exhaustion"), img: TIRED, detail: model.exhaustion };
  const wounds = model.wounds.map(({ id, kind, location }) => ({
    key: id,
    img: WOUNDED,
    name: t(`Wound.${kind}`, { location: t(`Location.${location}`) }),
  }));
  return {
    ...known,
    id: actor.id,
    opens: actor.visible,
    rest: actor.isOwner && !game.user.isGM && restLabel(),
    pools: POOLS.map((key) => {
      const { value, max } = model[key];
      return { key, value, max, share: max > 0 ? value / max : 0 };
    }),
    states: [...conditionChips(actor), ...(model.exhaustion > 0 ? [exhaustion] : []), ...wounds],
    belongings: known.wealth ? { load: loadOf(actor), money: model.money } : null,
  };
}

/** The party as this user may know it. */
export function partyView() {
  const members = party()
    .map(memberRow)
    .filter(({ masked }) => !masked);
  const purses = members.flatMap(({ belongings }) => belongings?.money ?? []);
  return {
    members,
    pools: POOLS.map((key) => t(`Pool.${key}`)),
    total: purses.length > 1 && purses.length === members.length && t("PartyWindow.total", { money: sum(purses) }),
  };
}
