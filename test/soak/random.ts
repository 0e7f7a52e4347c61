export class Random {
  constructor(private state: number) {}

  /** From 0 up to 1, by a linear congruence modulo 2³². */
  next() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  between = (min: number, max: number) => min + Math.floor(this.next() * (max - min + 1));
  chance = (odds: number) => this.next() < odds;
  pick = <T>(things: readonly T[]) => things[this.between(0, things.length - 1)]!;

  /** One of the keys, each as likely as its weight. */
  weighted = <Key extends string>(weights: Partial<Record<Key, number>>) =>
    this.pick(Object.entries(weights).flatMap(([key, weight]) => Array<Key>(weight as number).fill(key as Key)));
}
