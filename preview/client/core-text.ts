/** The words of Foundry's own that documents use. Foundry ships them only in English. */
const MOVEMENT = ["Walk", "Fly", "Swim", "Burrow", "Crawl", "Climb", "Jump", "Blink", "Displace"];

export const CORE_TEXT = {
  CHAT: {
    RollPublic: "Public Roll",
    RollPrivate: "Private GM Roll",
    RollBlind: "Blind GM Roll",
    RollSelf: "Self Roll",
    InCharacter: "In Character",
  },
  COMBAT: { NoneActive: "There is no encounter yet.", RollsInitiative: "{name} rolls initiative" },
  DOCUMENT: {
    ActiveEffect: "Active Effect",
    Actor: "Actor",
    Adventure: "Adventure",
    ChatMessage: "Chat Message",
    Combat: "Encounter",
    Combatant: "Combatant",
    Folder: "Folder",
    Item: "Item",
    JournalEntry: "Journal Entry",
    JournalEntryPage: "Page",
    Macro: "Macro",
    RollTable: "Rollable Table",
    Scene: "Scene",
    Token: "Token",
  },
  EFFECT: {
    StatusDead: "Dead",
    StatusUnconscious: "Unconscious",
    StatusProne: "Prone",
    StatusBlind: "Blind",
    StatusFlying: "Flying",
    StatusInvisible: "Invisible",
  },
  TYPES: {
    JournalEntryPage: { text: "Text", image: "Image", pdf: "PDF", video: "Video" },
    RegionBehavior: { modifyMovementCost: "Modify Movement Cost" },
  },
  TOKEN: { MOVEMENT: { ACTIONS: Object.fromEntries(MOVEMENT.map((label) => [label.toLowerCase(), { label }])) } },
};
