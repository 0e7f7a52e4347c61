/** Asks the server for every system pack's index, or with `/name` for one pack's entries. */
export async function fetchFromPacks<Shape>(path = ""): Promise<Shape> {
  const response = await fetch(`/api/packs${path}`);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Shape;
}
