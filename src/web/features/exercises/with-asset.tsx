// Fetches the file that a screen of puzzles needs, and says so if it cannot.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fail, messageOf, ok, type Result } from '../../../core/result.js';
import * as say from '../../../messages/compiled/exercise.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import { TO_LEARN } from './frame.js';

interface WithAssetProps<Value> {
  title: string;
  /** That of the screen to come, so that its frame is there from the start. */
  layout?: 'page' | 'fill';
  file: string;
  parse: (text: string) => Result<Value>;
  children: (value: Value) => VNode;
}

/** By file. A screen that is opened again has them at once. */
const assets = new Map<string, unknown>();

export function WithAsset<Value>({
  title,
  layout = 'fill',
  file,
  parse,
  children,
}: WithAssetProps<Value>): VNode {
  const [loaded, setLoaded] = useState<Result<Value> | undefined>(
    assets.has(file) ? ok(assets.get(file) as Value) : undefined,
  );
  const load = async (): Promise<void> => {
    const parsed = await fetch(file)
      .then((response) => response.text())
      .then(parse, (error: unknown) => fail('unreadable', messageOf(error)));
    if (parsed.ok) assets.set(file, parsed.value);
    setLoaded(parsed);
  };
  useLayoutEffect(() => void (loaded ?? load()), []);
  if (loaded?.ok) return children(loaded.value);
  return (
    <Screen title={title} back={TO_LEARN} place="learn" layout={loaded ? 'page' : layout}>
      {loaded && (
        <div class="card stack">
          <p role="alert">{say.notLoaded}</p>
          <div class="row">
            <Button kind="primary" onClick={() => void load()}>
              {say.tryAgain}
            </Button>
          </div>
        </div>
      )}
    </Screen>
  );
}
