/** Runs before the app, on every load, so that a tab is dealt the same words in every run. */
export function seedRandom(seed: number): void {
  crypto.getRandomValues = (array) => {
    let state = Number(sessionStorage.random ?? seed);
    const bytes = array as unknown as Uint8Array;
    for (let at = 0; at < bytes.length; at++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[at] = state >>> 24;
    }
    sessionStorage.random = state;
    return array;
  };
}
