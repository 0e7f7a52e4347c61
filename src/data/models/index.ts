import { AdventurerModel } from "./adventurer.ts";
import { EntryMessageModel } from "./entry-message.ts";
import { FoeModel } from "./foe.ts";
import { EquipmentModel, ExpertiseModel, GearModel, OriginModel, SkillModel, TraitModel } from "./items.ts";
import { PartyModel } from "./party.ts";
import { WorldlinerModel } from "./worldliner.ts";

export const MODELS = {
  Actor: { adventurer: AdventurerModel, foe: FoeModel, worldliner: WorldlinerModel, party: PartyModel },
  Item: {
    skill: SkillModel,
    gear: GearModel,
    trait: TraitModel,
    origin: OriginModel,
    expertise: ExpertiseModel,
    equipment: EquipmentModel,
  },
  ChatMessage: { entry: EntryMessageModel },
};
