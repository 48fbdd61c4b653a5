// Opens the game that the address names, and runs its review.
import { signal } from '@preact/signals';
import { formatGameLink, parseGameLink, type SharedGame } from '../../../session/shared-game.js';
import { fail, messageOf, ok, type Result } from '../../../core/result.js';
import { findGame } from '../../platform/storage/history.js';
import { notify } from '../../ui/notices.js';
import type { Subject } from './subject.js';

const REDRAW_MS = 100;

/** A review in progress, and where the player is in the game. */
export class OpenReview {
  /** How many moves the board shows. */
  readonly at;
  /** A new object whenever verdicts arrive. */
  readonly progress = signal<{ status: 'running' | 'stopped' | 'done' }>({ status: 'stopped' });
  private run = new AbortController();

  constructor(
    readonly subject: Subject,
    /** The route that holds the whole game. */
    readonly link: string,
  ) {
    this.at = signal(subject.length);
  }

  /** True while rough verdicts may be about to give way to the engine's. */
  get isRedoing(): boolean {
    return this.progress.value.status === 'running' && this.subject.isRough?.() === true;
  }

  /** Judges what has not been judged; `thorough` goes on to prove what is only estimated. */
  async start(thorough = false): Promise<void> {
    this.run.abort();
    const { signal } = (this.run = new AbortController());
    this.progress.value = { status: 'running' };
    let redraw: ReturnType<typeof setTimeout> | undefined;
    try {
      for await (const _ of this.subject.judge(signal, thorough)) {
        redraw ??= setTimeout(() => {
          redraw = undefined;
          this.progress.value = { ...this.progress.peek() };
        }, REDRAW_MS);
      }
      if (!signal.aborted) this.progress.value = { status: 'done' };
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      notify({ kind: 'warning', text: `The engine could not go on. ${messageOf(error)}` });
    }
  }

  /** Cancels the engine's work. The verdicts so far stay. */
  stop(): void {
    this.run.abort();
    if (this.progress.peek().status === 'running') this.progress.value = { status: 'stopped' };
  }
}

/** The part of the address that names a game: a kept one's id, or the whole of a shared one. */
export function gameQuery(params: URLSearchParams): string {
  const query = new URLSearchParams(params);
  query.delete('retry');
  return query.toString();
}

async function gameAt(query: string): Promise<Result<SharedGame>> {
  const id = new URLSearchParams(query).get('game');
  if (id === null) return parseGameLink(`#/review?${query}`);
  const kept = await findGame(id);
  const advice = 'To pass a game on, open it where it was played and use Copy link.';
  return kept ? ok(kept) : fail('not-found', `This browser does not have that game. ${advice}`);
}

/** Kept so that a visit to the analysis board comes back to the same move, with nothing to redo. */
let latest: { key: string; review: OpenReview } | undefined;

/** The review of the game in `query`, not started. A failure changes nothing. */
export async function openReview(query: string): Promise<Result<OpenReview>> {
  const game = await gameAt(query);
  if (!game.ok) return game;
  const { record, players } = game.value;
  const key = JSON.stringify([record, players]);
  if (latest?.key === key) return ok(latest.review);
  const subject =
    record.game === 'mancala'
      ? (await import('./subject-mancala.js')).mancalaSubject(game.value, record)
      : await (await import('./subject-2048.js')).subject2048(game.value, record);
  if (!subject.ok) return subject;
  latest = { key, review: new OpenReview(subject.value, await formatGameLink(game.value)) };
  return ok(latest.review);
}
