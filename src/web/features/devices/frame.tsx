// What the screens about a host share: their frame, and how they ask it for something.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Failure, Result } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import * as common from '../../../messages/compiled/common.js';
import * as say from '../../../messages/compiled/devices.js';
import { describeRefusal } from '../../../online/refusal-text.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import '../people/people.css';
import './devices.css';

/** The failures of this device, which are in the player's words already. */
const OF_DEVICE = ['too-many-profiles', 'storage-full', 'storage-blocked'];

export function Refusal({ error }: { error: Failure }): VNode {
  return (
    <p class="error" role="alert">
      {OF_DEVICE.includes(error.code) ? error.message : describeRefusal(error)}
    </p>
  );
}

/** The answer, which is undefined until it comes, and a way to ask again. */
export function useAnswer<Answer>(
  ask: () => Promise<Result<Answer>>,
): [Result<Answer> | undefined, () => void] {
  const [answer, setAnswer] = useState<Result<Answer>>();
  const again = (): void => {
    setAnswer(undefined);
    void ask().then(setAnswer);
  };
  useEffect(again, []);
  return [answer, again];
}

/** Stands in for an answer that has not come, or is a refusal. */
export function Unanswered(props: {
  answer: Result<unknown> | undefined;
  onRetry: () => void;
}): VNode {
  if (props.answer?.ok !== false) return <p class="muted">{say.asking}</p>;
  return (
    <>
      <Refusal error={props.answer.error} />
      <Button onClick={props.onRetry}>{say.tryAgain}</Button>
    </>
  );
}

/** Without a host it says so, and draws none of the `children`. */
export function HostScreen(props: { title: string; children: ComponentChildren }): VNode {
  return (
    <Screen
      title={props.title}
      place="you"
      back={{ href: hrefOf('/you'), label: common.you }}
      class="devices"
    >
      {IS_HOST ? (
        props.children
      ) : (
        <div class="card stack">
          <p>{say.noHost}</p>
          <Button kind="primary" href={hrefOf('/you', { backup: true })}>
            {common.goToBackUp}
          </Button>
        </div>
      )}
    </Screen>
  );
}
