/** The little that the game needs of a browser that Playwright does not drive. */
export interface Driver {
  version: string;
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  evaluate<Value>(expression: string): Promise<Value>;
  close(): Promise<unknown>;
}

const PATIENCE_MS = 30_000;

/** Asks again and again until the answer is truthy, and returns it. */
export async function until<Value>(what: string, ask: () => Promise<Value>) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`Gave up waiting for ${what}`);
}
