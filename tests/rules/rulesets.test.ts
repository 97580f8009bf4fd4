import { describe, expect, test } from "vitest";
import { ATTRIBUTES } from "../../module/rules/attributes.ts";
import { configureRuleset, ROLES, RULESETS, shownAttribute, SWITCHES } from "../../module/rules/rulesets.ts";

const words = (text) => text.split(" ");
const SEVEN = "strength dexterity agility speed constitution intelligence will";

describe.each([
  {
    key: "complete",
    mode: "score",
    turn: "standard",
    baseStride: null,
    shown: SEVEN,
    read: `${SEVEN} will will`,
    roles: "speed speed agility agility agility intelligence constitution will intelligence",
    on: "sizeModifiers damageEffects block victorsChoice mortality passiveResistance persistence sleep sleepCuts",
    names: {},
  },
  {
    key: "numbers",
    mode: "tier",
    turn: "standard",
    baseStride: null,
    shown: "strength dexterity agility constitution will",
    read: "strength dexterity agility agility constitution will will will will",
    roles: "agility agility agility agility agility will constitution will will",
    on: "sizeModifiers block sleepCuts",
    names: { dexterity: "acuity", agility: "mobility", constitution: "endurance", will: "spirit" },
  },
  {
    key: "combat",
    mode: "score",
    turn: "standard",
    baseStride: null,
    shown: SEVEN,
    read: `${SEVEN} will will`,
    roles: "speed speed agility agility strength intelligence constitution will intelligence",
    on: "damageEffects block victorsChoice sleepCuts",
    names: {},
  },
  {
    key: "battle",
    mode: "modifier",
    turn: "battle",
    baseStride: 6,
    shown: "strength dexterity constitution intelligence wisdom charisma",
    read: "strength dexterity dexterity dexterity constitution intelligence wisdom wisdom charisma",
    roles: "dexterity dexterity dexterity dexterity strength intelligence constitution strength intelligence",
    on: "resist effort mortality passiveResistance persistence sleep sleepCuts",
    names: { constitution: "endurance", dodge: "escape" },
  },
])("$key", ({ key, shown, read, roles, on, ...row }) => {
  test("has its checks, turn, stride and names", () => {
    const { mode, turn, baseStride, names } = configureRuleset(key);
    expect({ mode, turn, baseStride, names }).toEqual(row);
  });

  test("shows its attributes, and has a stand-in for the others", () => {
    expect(RULESETS[key].attributes).toEqual(words(shown));
    expect(ATTRIBUTES.map((attribute) => shownAttribute(RULESETS[key], attribute))).toEqual(words(read));
  });

  test("gives initiative, stride, dodge, stealth, climbing, powers and the pools an attribute", () => {
    expect(ROLES.map((role) => RULESETS[key].roles[role])).toEqual(words(roles));
  });

  test("has its switches on", () => {
    expect(SWITCHES.filter((name) => configureRuleset(key).switches[name])).toEqual(words(on));
  });
});

test("the GM flips a switch either way, and the preset stays as it was", () => {
  const flipped = { block: false, sevenSizeSteps: true };
  expect(configureRuleset("complete", flipped).switches).toMatchObject({ ...flipped, sleep: true });
  expect(RULESETS.complete.switches).toMatchObject({ block: true, sevenSizeSteps: false });
});
