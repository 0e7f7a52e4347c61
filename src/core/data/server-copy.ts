/** A world document as the server has it now. This tab's own may lack what was written while it slept. */
export async function serverCopy(document: object): Promise<unknown> {
  const { constructor, id } = Object(document);
  const [stored] = await constructor.database.get(constructor, { query: { _id: id } });
  return stored?.toObject();
}
