/** What a table may change. Each name is also a world setting's key. An entry stores what it cost, so none is read in replay. */
export interface HouseRules {
  pushFatigue: number;
  pushCorruption: number;
  /** The fatigue that a short rest lifts, somewhere protected and warm. */
  restFatigue: number;
  offerHelp: boolean;
  offerHard: boolean;
  offerTwist: boolean;
  offerGiveUp: boolean;
  offerPush: boolean;
}

export const USUAL_RULES: HouseRules = {
  pushFatigue: 1,
  pushCorruption: 0,
  restFatigue: 1,
  offerHelp: true,
  offerHard: true,
  offerTwist: true,
  offerGiveUp: true,
  offerPush: true,
};
