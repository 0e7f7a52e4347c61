export class FailForwardToken extends TokenDocument {
  /** Foundry clears a token's path when its turn starts. There are no turns, so it would grow for the whole fight. */
  protected override _shouldRecordMovementHistory(): boolean {
    return false;
  }
}
