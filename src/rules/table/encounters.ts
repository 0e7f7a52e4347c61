/** The slot of the entry that ends an encounter. Players cannot delete a Combat, so an entry stands for that. */
export function endingTopic(combat: string): string {
  return `end-${combat}`;
}
