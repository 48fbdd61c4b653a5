// Passing a challenge or its answer on: as a link, or as a file where the link would be too long.
import type { VNode } from 'preact';
import { routeIn } from '../../../../core/routes.js';
import { fail, ok, type Result } from '../../../../core/result.js';
import * as say from '../../../../messages/compiled/challenge.js';
import { InvitationCard } from '../../../features/invite/invitation.js';
import { ReachNote, type Shared } from '../../../features/invite/share.js';
import { linkForFriends } from '../../../platform/host/address.js';
import { go } from '../../../platform/location.js';
import { Button } from '../../../ui/button.js';
import { chooseFile, download, readFile } from '../../../ui/files.js';
import { notify } from '../../../ui/notices.js';

/** Messengers may cut a longer one. */
const LONGEST_LINK = 2000;
const MAX_FILE_BYTES = 2 ** 20;

/** A page that holds the link, so that any browser opens it. */
function pageWith({ route, message }: Shared): string {
  const page = document.implementation.createHTMLDocument(message);
  page.head.insertAdjacentHTML(
    'afterbegin',
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  const heading = Object.assign(page.createElement('h1'), { textContent: message });
  const link = Object.assign(page.createElement('a'), {
    href: linkForFriends(route),
    textContent: say.openInApp,
  });
  page.body.append(heading, link);
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/** Shows `children`, which send the link, unless it is too long. */
export function HandOver({ children, ...shared }: Shared & { children: VNode }): VNode {
  if (linkForFriends(shared.route).length <= LONGEST_LINK) return children;
  return (
    <div class="stack">
      <p>{say.tooLong}</p>
      <Button
        kind="primary"
        icon="download"
        onClick={() => download('tiltsow-challenge.html', pageWith(shared), 'text/html')}
      >
        {say.saveFile}
      </Button>
      <ReachNote />
    </div>
  );
}

async function routeInFile(file: File): Promise<Result<string>> {
  const text = await readFile(file, MAX_FILE_BYTES);
  if (!text.ok) return text;
  const page = new DOMParser().parseFromString(text.value, 'text/html');
  const route = routeIn(page.querySelector('a')?.getAttribute('href') ?? '');
  return route?.path === '/challenge'
    ? ok(route.href)
    : fail('no-challenge', say.noChallenge({ file: file.name }));
}

async function openFile(): Promise<void> {
  const file = await chooseFile('.html,text/html');
  const route = file && (await routeInFile(file));
  if (route?.ok) go(route.value);
  else if (route) notify({ kind: 'warning', text: route.error.message });
}

/** For a phone that opens the file somewhere other than where its player's games are. */
export function OpenFileButton(): VNode {
  return (
    <Button kind="quiet" icon="upload" onClick={() => void openFile()}>
      {say.openFile}
    </Button>
  );
}

export function ChallengeInvitation({ route, score }: { route: string; score: number }): VNode {
  const shared = { route, message: say.dare({ score }) };
  return (
    <HandOver {...shared}>
      <InvitationCard {...shared} />
    </HandOver>
  );
}
