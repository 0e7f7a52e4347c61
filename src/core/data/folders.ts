/** The UUIDs of what a folder and its subfolders hold. A compendium's folder lists index entries, which have one too. */
export function uuidsIn(folder: Folder.Implementation): string[] {
  return [folder, ...folder.getSubfolders(true)].flatMap(({ contents }) => contents.map((each) => Object(each).uuid));
}
