// The self-check plays with temporary documents. While it runs, this tab takes them for the whole world.

/** How the id of each temporary document starts. */
export const TEMPORARY = "ffSelfCheck";
export const TEMPORARY_PARTY = `${TEMPORARY}Party`;

export const selfCheck: {
  /** The game that it is playing. Set only while it runs. */
  game?: string;
  /** The API without `inRealWorld` around its calls. */
  api?: object;
  running?: Promise<unknown>;
  combat?: Combat.Stored;
  /** It is pressing buttons to see what they open, so every command is refused. */
  pressing?: boolean;
  /** The last error that a button, a dialog or a card has caught. */
  fault?: unknown;
  /** The last message that it would have posted. */
  message?: ChatMessage.Implementation;
} = {};

/** Runs a macro's call or a module's hook as if no check were running, up to its first `await`. */
export function inRealWorld<Result>(run: () => Result): Result {
  const { game } = selfCheck;
  selfCheck.game = undefined;
  try {
    return run();
  } finally {
    selfCheck.game = game;
  }
}

export function isTemporary(id: unknown): boolean {
  return `${id}`.includes(TEMPORARY);
}
