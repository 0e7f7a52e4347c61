import { AdventurerModel } from "./adventurer.ts";
import { EntryMessageModel } from "./entry-message.ts";
import { FoeModel } from "./foe.ts";
import { GearModel, SkillModel, TraitModel } from "./items.ts";
import { PartyModel } from "./party.ts";

export const MODELS = {
  Actor: { adventurer: AdventurerModel, foe: FoeModel, party: PartyModel },
  Item: { skill: SkillModel, gear: GearModel, trait: TraitModel },
  ChatMessage: { entry: EntryMessageModel },
};
