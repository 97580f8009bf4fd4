import { api } from "./api.ts";
import { startAnnouncer } from "./apps/announcer.ts";
import { watchBoard } from "./apps/board/board.ts";
import { placeCard, watchCards } from "./apps/cards/render.ts";
import { listTours, onImportAdventure, welcome } from "./apps/cards/welcome.ts";
import { watchConditionDrops } from "./apps/condition-drops.ts";
import { addPartyButtons, showClocks } from "./apps/directory.ts";
import { guardGestures } from "./apps/gestures.ts";
import { onCanvasDrop } from "./apps/goods/token-drops.ts";
import { registerHandlebars } from "./apps/handlebars.ts";
import { onHotbarDrop } from "./apps/hotbar.ts";
import { registerLinks } from "./apps/links.ts";
import { watchPresses } from "./apps/presses.ts";
import { registerRulesWindow } from "./apps/rules-window.ts";
import { registerSheets } from "./apps/sheets/register.ts";
import { addTableButton } from "./apps/spreadsheet/index.ts";
import { registerSuggestions, watchSuggestions } from "./apps/suggestion/index.ts";
import { EscalaTracker, watchTracker } from "./apps/tracker/tracker.ts";
import { floatNumbers } from "./canvas/floating-numbers.ts";
import { watchHeights } from "./canvas/heights.ts";
import { registerMovementActions, watchMovement } from "./canvas/movement.ts";
import { EscalaRuler } from "./canvas/ruler.ts";
import { startCommitter } from "./commit/requests.ts";
import { AttackCard } from "./data/cards/attack.ts";
import { CardModel } from "./data/cards/card.ts";
import { CheckCard, OpposedCard } from "./data/cards/check.ts";
import { MoveCard } from "./data/cards/move.ts";
import { ReportCard } from "./data/cards/report.ts";
import { RequestCard } from "./data/cards/request.ts";
import { CombatModel } from "./data/combat.ts";
import { registerConditions } from "./data/conditions.ts";
import { CharacterModel, NpcModel } from "./data/creature.ts";
import { ConditionModel } from "./data/items/condition.ts";
import { ITEM_MODELS } from "./data/items/models.ts";
import { RaisedGround } from "./data/raised-ground.ts";
import { TroveModel } from "./data/trove.ts";
import { CheckRoll } from "./dice/check-roll.ts";
import { EscalaEffect } from "./documents/active-effect.ts";
import { EscalaActor } from "./documents/actor.ts";
import { EscalaMessage } from "./documents/chat-message.ts";
import { EscalaCombat, passOverTheDown } from "./documents/combat.ts";
import { EscalaCombatant } from "./documents/combatant.ts";
import { watchFullPools } from "./documents/full-pools.ts";
import { EscalaItem } from "./documents/item.ts";
import { migrateWorld } from "./documents/migration.ts";
import { refreshActors } from "./documents/refresh.ts";
import { EscalaScene } from "./documents/scene.ts";
import { watchSearchLeave } from "./documents/search-leave.ts";
import { watchTokenRings } from "./documents/token-ring.ts";
import { watchTokenSize } from "./documents/token-size.ts";
import { followAmendedInitiative } from "./flows/initiative.ts";
import { watchTurns } from "./flows/turns.ts";
import { undoHalfExchange } from "./flows/undo.ts";
import { claimKeyboard } from "./foundry/keyboard.ts";
import { registerSettings } from "./foundry/settings.ts";
import * as rules from "./rules/index.ts";
import "./actions/index.ts";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = EscalaActor;
  CONFIG.Item.documentClass = EscalaItem;
  CONFIG.Scene.documentClass = EscalaScene;
  CONFIG.ActiveEffect.documentClass = EscalaEffect;
  CONFIG.ChatMessage.documentClass = EscalaMessage;
  CONFIG.Combat.documentClass = EscalaCombat;
  CONFIG.Combatant.documentClass = EscalaCombatant;
  CONFIG.Token.rulerClass = EscalaRuler;
  CONFIG.ui.combat = EscalaTracker;

  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, npc: NpcModel, trove: TroveModel });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS, { condition: ConditionModel });
  Object.assign(CONFIG.ChatMessage.dataModels, {
    check: CheckCard,
    opposed: OpposedCard,
    report: ReportCard,
    attack: AttackCard,
    move: MoveCard,
    request: RequestCard,
    welcome: CardModel,
    loot: CardModel,
  });
  Object.assign(CONFIG.Combat.dataModels, { base: CombatModel });
  Object.assign(CONFIG.RegionBehavior.dataModels, { raisedGround: RaisedGround });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { raisedGround: "fa-solid fa-stairs" });

  const tracked = () => ({ bar: [...rules.POOLS], value: ["exhaustion", "courage", "money"] });
  CONFIG.Actor.trackableAttributes = { character: tracked(), npc: tracked(), trove: { bar: [], value: ["money"] } };
  CONFIG.Dice.rolls.push(CheckRoll);
  CONFIG.time.roundTime = rules.SECONDS_PER_ROUND;

  registerSettings();
  registerRulesWindow();
  registerSuggestions();
  registerConditions();
  registerMovementActions();
  registerHandlebars();
  registerSheets();
  watchTokenSize();
  watchTokenRings();
  watchFullPools();
  watchSearchLeave();
  registerLinks();
  watchConditionDrops();
  Object.assign(game.system, { api });
});

for (const hook of ["combatStart", "combatTurn", "combatRound"] as const) Hooks.on(hook, passOverTheDown);
// A system loads before any module, so theirs find the card in place.
Hooks.on("renderChatMessageHTML", placeCard);
Hooks.on("escala.committed", (_commit, message) => void followAmendedInitiative(message));
Hooks.on("escala.committed", (_commit, message) => void undoHalfExchange(message));
Hooks.on("dropCanvasData", onCanvasDrop);
Hooks.on("hotbarDrop", onHotbarDrop);
Hooks.on("changeSidebarTab", listTours);
Hooks.on("importAdventure", onImportAdventure);
Hooks.on("renderActorDirectory", (_directory, element) => addPartyButtons(element));
Hooks.on("renderActorDirectory", (_directory, element) => addTableButton(element, "Actor"));
Hooks.on("renderItemDirectory", (_directory, element) => addTableButton(element, "Item"));
Hooks.on("updateWorldTime", showClocks);

Hooks.once("ready", () => {
  Hooks.on("escala.rulesChanged", refreshActors);
  watchTurns();
  watchTracker();
  watchSuggestions();
  watchBoard();
  watchMovement();
  watchHeights();
  startCommitter();
  void migrateWorld();
  watchCards();
  floatNumbers();
  startAnnouncer();
  void welcome();
  claimKeyboard();
  guardGestures();
  watchPresses();
});
