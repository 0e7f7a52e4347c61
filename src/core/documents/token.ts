import { sealHelpBy } from "../commands/support/sealing.ts";
import { isCharacter } from "../data/characters.ts";

export class FailForwardToken extends TokenDocument {
  /** Foundry clears a token's path when its turn starts. There are no turns, so it would grow for the whole fight. */
  protected override _shouldRecordMovementHistory(): boolean {
    return false;
  }

  protected override async _preDelete(...args: Parameters<TokenDocument["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    if (!this.actorLink && isCharacter(this.actor)) await sealHelpBy(this.actor);
    return undefined;
  }
}
