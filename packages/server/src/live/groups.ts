const NONE: readonly never[] = [];

/** A few members under each of many keys. Lists are replaced, never altered, so they can be walked while they change. */
export class Groups<Member> {
  readonly #groups = new Map<string, readonly Member[]>();

  get(key: string): readonly Member[] {
    return this.#groups.get(key) ?? NONE;
  }

  add(key: string, member: Member): void {
    this.#groups.set(key, this.get(key).concat([member]));
  }

  delete(key: string, member: Member): void {
    const rest = this.get(key).filter((other) => other !== member);
    if (rest.length > 0) this.#groups.set(key, rest);
    else this.#groups.delete(key);
  }
}
