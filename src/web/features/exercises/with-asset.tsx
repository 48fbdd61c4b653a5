// Fetches the file that a screen of puzzles needs, and says so if it cannot.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fail, messageOf, type Result } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';

interface WithAssetProps<Value> {
  title: string;
  file: string;
  parse: (text: string) => Result<Value>;
  children: (value: Value) => VNode;
}

export function WithAsset<Value>({ title, file, parse, children }: WithAssetProps<Value>): VNode {
  const [loaded, setLoaded] = useState<Result<Value>>();
  const fetchAsset = async (): Promise<Result<Value>> => {
    try {
      const response = await fetch(file);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return parse(await response.text());
    } catch (error) {
      const cause = `perhaps because you are offline (${messageOf(error)})`;
      return fail('unreadable', `The puzzles could not be loaded, ${cause}.`);
    }
  };
  const load = (): void => void fetchAsset().then(setLoaded);
  useEffect(load, []);
  if (loaded?.ok) return children(loaded.value);
  return (
    <Screen title={title} back={{ href: hrefOf('/coach'), label: 'Coach' }}>
      {loaded && (
        <div class="card stack">
          <p role="alert">{loaded.error.message}</p>
          <div class="row">
            <Button kind="primary" onClick={load}>
              Try again
            </Button>
          </div>
        </div>
      )}
    </Screen>
  );
}
