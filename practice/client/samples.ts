export async function seed(_options: { game: "range" | "worldlines"; empty: boolean }): Promise<void> {}
