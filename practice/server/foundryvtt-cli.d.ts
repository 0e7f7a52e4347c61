declare module "@foundryvtt/foundryvtt-cli" {
  export function extractPack(
    pack: string,
    destination: string,
    options: { transformEntry(entry: Record<string, unknown>): false },
  ): Promise<void>;
}
