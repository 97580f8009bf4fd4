import type { BuilderFlags } from "./apps/builder/flags.ts";
import type { Waiting } from "./commit/inbox.ts";
import type { CombatantFlags } from "./data/clock.ts";
import type { EffectFlags } from "./data/conditions.ts";
import type { CharacterModel, NpcModel } from "./data/creature.ts";
import type { ConditionModel } from "./data/items/condition.ts";
import type { ITEM_MODELS } from "./data/items/models.ts";
import type { TroveModel } from "./data/trove.ts";
import type { EscalaEffect } from "./documents/active-effect.ts";
import type { EscalaActor } from "./documents/actor.ts";
import type { EscalaMessage } from "./documents/chat-message.ts";
import type { EscalaItem } from "./documents/item.ts";

/** Tells Foundry's types about our classes. Settings and hooks are declared beside the code that owns them. */
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
  interface DocumentClassConfig {
    Actor: typeof EscalaActor<Actor.SubType>;
    Item: typeof EscalaItem<Item.SubType>;
    ActiveEffect: typeof EscalaEffect<ActiveEffect.SubType>;
    ChatMessage: typeof EscalaMessage<ChatMessage.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: EscalaActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: EscalaItem<SubType>;
  }
  interface ConfiguredActiveEffect<SubType extends ActiveEffect.SubType> {
    document: EscalaEffect<SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: EscalaMessage<SubType>;
  }
  interface DataModelConfig {
    Actor: { character: typeof CharacterModel; npc: typeof NpcModel; trove: typeof TroveModel };
    Item: typeof ITEM_MODELS & { condition: typeof ConditionModel };
  }
  interface FlagConfig {
    Actor: { escala?: { builder?: BuilderFlags; searchable?: boolean } };
    ActiveEffect: { escala?: EffectFlags };
    Combatant: { escala?: CombatantFlags & { copy?: boolean } };
    User: { escala?: { requests?: Record<string, Waiting>; finished?: number; imports?: string } };
  }
}
