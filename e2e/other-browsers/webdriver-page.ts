// A page under W3C WebDriver, with real clicks and keys.
import { expect } from '@playwright/test';

const ELEMENT_ID = 'element-6066-11e4-a52e-4f735466cecf';
const PATIENCE = { timeout: 60_000, intervals: [100] };

/** WebDriver's characters for the keys that have none. */
export const KEYS = {
  control: '\ue009',
  enter: '\ue007',
  end: '\ue010',
  L: '\ue012',
  U: '\ue013',
  R: '\ue014',
  D: '\ue015',
};

async function send<Value>(url: string, method: string, body?: object): Promise<Value> {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`${url} ${JSON.stringify(body)}: ${JSON.stringify(value)}`);
  return value;
}

/** Actions wait until their element is there and can take them. */
export class WebDriverPage {
  private constructor(private readonly session: string) {}

  static async open(driver: string, alwaysMatch: object): Promise<WebDriverPage> {
    const { sessionId } = await send<{ sessionId: string }>(`${driver}/session`, 'POST', {
      capabilities: { alwaysMatch },
    });
    return new WebDriverPage(`${driver}/session/${sessionId}`);
  }

  private post<Value>(path: string, body: object): Promise<Value> {
    return send(`${this.session}/${path}`, 'POST', body);
  }

  private act(xpath: string, action: string, body = {}): Promise<void> {
    return expect(async () => {
      const found = await this.post<Record<string, string>>('element', {
        using: 'xpath',
        value: xpath,
      });
      await this.post(`element/${found[ELEMENT_ID]}/${action}`, body);
    }).toPass(PATIENCE);
  }

  private keyboard(actions: readonly object[]): Promise<void> {
    return this.post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  goto(url: string): Promise<void> {
    return this.post('url', { url });
  }

  /** Runs a function in the page. It can use nothing from outside but its arguments. */
  evaluate<Args extends unknown[], Value>(
    run: (...args: Args) => Value,
    ...args: Args
  ): Promise<Awaited<Value>> {
    return this.post('execute/sync', { script: `return (${String(run)})(...arguments)`, args });
  }

  /** As a player's reload does, and WebDriver's own does not, this goes through the service worker. */
  async reload(): Promise<void> {
    const loadedAt = (): Promise<number> => this.evaluate(() => performance.timeOrigin);
    const before = await loadedAt();
    await this.evaluate(() => void setTimeout(() => location.reload(), 50));
    await expect(async () => expect(await loadedAt()).toBeGreaterThan(before + 50)).toPass(
      PATIENCE,
    );
  }

  /** The text of the elements that match a CSS selector, a line each. */
  text(selector = 'body'): Promise<string> {
    return this.evaluate(
      (css) => Array.from(document.querySelectorAll(css), (each) => each.textContent).join('\n'),
      selector,
    );
  }

  /** Clicks the button or link with this name. */
  press(name: string): Promise<void> {
    const named = `normalize-space()="${name}" or @aria-label="${name}"`;
    return this.click(`(//button | //a)[${named}]`);
  }

  click(xpath: string): Promise<void> {
    return this.act(xpath, 'click');
  }

  /** Presses keys one after another. */
  type(keys: readonly string[]): Promise<void> {
    return this.keyboard(
      keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    );
  }

  paste(): Promise<void> {
    return this.keyboard([
      ...[KEYS.control, 'v'].map((value) => ({ type: 'keyDown', value })),
      ...['v', KEYS.control].map((value) => ({ type: 'keyUp', value })),
    ]);
  }

  /** Presses a button that opens the file picker. No driver can work that, so the file goes to its input. */
  async pickFile(name: string, path: string): Promise<void> {
    await this.evaluate(() =>
      addEventListener('click', (event) => {
        if ((event.target as Element).matches('[type=file]')) event.preventDefault();
      }),
    );
    await this.press(name);
    await this.act('//input[@type="file"]', 'value', { text: path });
  }

  close(): Promise<void> {
    return send(this.session, 'DELETE');
  }
}
