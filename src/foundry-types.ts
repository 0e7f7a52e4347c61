// Tells the Foundry types what this system registers.
import type { EntryMessageModel } from "./core/data/models/entry-message.ts";
import type { PartyModel } from "./core/data/models/party.ts";
import type { PersonModel } from "./core/data/models/person.ts";
import type { ApiEntry } from "./core/data/reads.ts";
import type { AwaitedRow } from "./core/hooks/awaited.ts";
import type { PreRollTerms } from "./core/hooks/pre-roll.ts";
import type { AdventurerModel } from "./games/range/data/models/adventurer.ts";
import type { FoeModel } from "./games/range/data/models/foe.ts";
import type { GearModel, OriginModel, PlaceModel, SkillModel, TraitModel } from "./games/range/data/models/items.ts";
import type { EquipmentModel, ExpertiseModel } from "./games/worldlines/data/models/items.ts";
import type { WorldlinerModel } from "./games/worldlines/data/models/worldliner.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: {
      adventurer: typeof AdventurerModel;
      foe: typeof FoeModel;
      worldliner: typeof WorldlinerModel;
      party: typeof PartyModel;
      person: typeof PersonModel;
    };
    Item: {
      skill: typeof SkillModel;
      gear: typeof GearModel;
      trait: typeof TraitModel;
      origin: typeof OriginModel;
      place: typeof PlaceModel;
      expertise: typeof ExpertiseModel;
      equipment: typeof EquipmentModel;
    };
    ChatMessage: { entry: typeof EntryMessageModel };
  }

  // eslint-disable-next-line @typescript-eslint/no-namespace -- The types declare hooks in a namespace.
  namespace Hooks {
    interface HookConfig {
      /** Missing from the v13 types, though Foundry fires it and dnd5e relies on it. */
      getActorContextOptions: (directory: object, entries: object[]) => void;
      getChatMessageContextOptions: (log: object, entries: Record<string, unknown>[]) => void;
      "fail-forward.preRoll": (actor: Actor.Implementation, terms: PreRollTerms) => unknown;
      "fail-forward.entry": (actor: Actor.Implementation, entry: ApiEntry) => void;
      "fail-forward.roundResolved": (combat: Combat.Implementation, round: number) => void;
      "fail-forward.awaited": (user: User.Stored, rows: AwaitedRow[]) => void;
      // From other modules.
      "babele.init": (babele: { registerMapping(mapping: object): void }) => void;
      "item-piles-ready": () => void;
      renderCombatDock: (dock: { combat: Combat.Stored }, element: HTMLElement) => void;
      diceSoNiceMessageProcessed: (messageId: string, decision: { willTrigger3DRoll: unknown }) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }

  interface FlagConfig {
    Actor: { "fail-forward": { ownershipBefore: string } };
    User: { "fail-forward": { read: [string, number][] } };
    JournalEntry: { "fail-forward": { archived: string } };
  }

  interface SettingConfig {
    "fail-forward.criticalOnFive": boolean;
    "fail-forward.scarClearsAll": boolean;
    "fail-forward.lateExperience": boolean;
    "fail-forward.pushFatigue": number;
    "fail-forward.pushCorruption": number;
    "fail-forward.restFatigue": number;
    "fail-forward.offerHelp": boolean;
    "fail-forward.offerHard": boolean;
    "fail-forward.offerTwist": boolean;
    "fail-forward.offerGiveUp": boolean;
    "fail-forward.offerPush": boolean;
    "fail-forward.harshFails": boolean;
    "fail-forward.gaSetsTd": boolean;
    "fail-forward.augmentWaits": boolean;
    "fail-forward.strictDice": boolean;
    "fail-forward.whisperWaits": boolean;
    "fail-forward.game": string;
    "fail-forward.names": object;
    "fail-forward.gmless": boolean;
    "fail-forward.defaultSkills": string;
    "fail-forward.starterEnergy": number;
    "fail-forward.starterHealth": number;
    /** Since v14. */
    "core.messageMode": string;
  }
}
