// `#/coach/practice`: the mistakes from all your games that are due to be tried again.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  afterTry,
  asLearnt,
  cardsOf,
  dueAt,
  dueCards,
  type PracticeCard as DueCard,
} from '../../../coach/exercises/practice.js';
import { openReview, type Review } from '../../../coach/review/review.js';
import { isError } from '../../../coach/review/verdict.js';
import { fail, messageOf, ok, unwrap, type Result } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import { counted } from '../../../core/text.js';
import { kindOf } from '../../../games/registry.js';
import { REVIEW_ENGINES } from '../../platform/reviewing.js';
import { exerciseProgress } from '../../platform/storage/exercises.js';
import { listReviews } from '../../platform/storage/reviews.js';
import { playerName } from '../../platform/storage/settings.js';
import { Button } from '../../ui/button.js';
import { Screen } from '../../ui/screen.js';
import type { ReviewView } from './board.js';
import { Mistake } from './mistake.js';
import type { ViewLoader } from './viewing.js';
import './review.css';

const CARDS_A_ROUND = 10;
const FRAME = { title: 'Practice', back: { href: hrefOf('/coach'), label: 'Coach' } };

interface Opened {
  readonly review: Review;
  readonly view: ReviewView;
}

function dayOf(date: string | number): string {
  return new Date(date).toLocaleDateString(undefined, { day: 'numeric', month: 'long' });
}

/** Judges a card's move afresh. */
async function openCard(
  { moment }: DueCard,
  loadView: ViewLoader,
  signal: AbortSignal,
): Promise<Result<Opened>> {
  const kind = kindOf(moment);
  const mover = kind.seatToMove(unwrap(kind.replay(moment)).start);
  const players = kind.seats.map((_, seat) =>
    seat === mover ? { name: playerName() } : { name: 'Opponent', remote: true },
  );
  const review = unwrap(await openReview({ record: moment, players }, REVIEW_ENGINES));
  const [view] = await Promise.all([loadView(moment.game), review.run({ signal })]);
  return review.note ? fail('not-loaded', review.note) : ok({ review, view });
}

function Message({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: VNode | false;
}): VNode {
  return (
    <Screen {...FRAME} class="review-message">
      <div class="card stack">
        <h2>{title}</h2>
        <p role="status">{text}</p>
        <div class="row">
          {children}
          <Button kind={children ? undefined : 'primary'} href={hrefOf('/coach')}>
            Back to the coach
          </Button>
        </div>
      </div>
    </Screen>
  );
}

interface DueMistakeProps {
  card: DueCard;
  place: string;
  loadView: ViewLoader;
  onNext: () => void;
  /** Judged afresh, the move is no error after all. */
  onDrop: () => void;
}

function DueMistake({ card, place, loadView, onNext, onDrop }: DueMistakeProps): VNode {
  const [opened, setOpened] = useState<Result<Opened>>();
  useEffect(() => {
    const life = new AbortController();
    void openCard(card, loadView, life.signal)
      .catch((error: unknown) => fail('engine', messageOf(error)))
      .then((result) => {
        if (life.signal.aborted) return;
        const verdict = result.ok ? result.value.review.verdicts[0] : undefined;
        if (!verdict || isError(verdict)) return setOpened(result);
        if (!verdict.isProvisional)
          exerciseProgress.update((schedule) => asLearnt(schedule, card, Date.now()));
        onDrop();
      });
    return () => life.abort();
  }, []);
  if (opened && !opened.ok)
    return (
      <Message title="This position cannot be judged" text={opened.error.message}>
        <Button onClick={onNext}>Skip</Button>
      </Message>
    );
  if (!opened)
    return (
      <Screen {...FRAME} class="review-message">
        <p class="muted" role="status">
          Setting up the position…
        </p>
      </Screen>
    );
  return (
    <Screen {...FRAME} layout="fill" class={`board-layout review retry review-${card.moment.game}`}>
      <Mistake
        {...opened.value}
        verdict={opened.value.review.verdicts[0]!}
        occasion={`On ${dayOf(card.date)}`}
        place={place}
        onFirstTry={(isRight) =>
          exerciseProgress.update((schedule) => afterTry(schedule, card, isRight, Date.now()))
        }
        onNext={onNext}
      />
    </Screen>
  );
}

function describeRest(cards: readonly DueCard[]): string {
  if (cards.length === 0)
    return 'Review a game that you have played, and its mistakes come back here as puzzles.';
  const times = cards.map((card) => dueAt(exerciseProgress.value, card));
  const next = times.reduce((first, time) => Math.min(first, time));
  const learnt = `You have learnt ${times.filter((time) => time === Infinity).length} of ${counted(cards.length, 'position')}`;
  return `${learnt}. That takes three right answers in a row.${next < Infinity ? ` The next is due on ${dayOf(next)}.` : ''}`;
}

export function PracticeScreen({ loadView }: { loadView: ViewLoader }): VNode {
  const [state, setState] = useState<{ cards: DueCard[]; round: DueCard[]; done: number }>();
  const due = (cards: readonly DueCard[]): DueCard[] =>
    dueCards(cards, exerciseProgress.value, Date.now());
  // By game, since only one engine runs at a time.
  const deal = (cards: DueCard[]): void => {
    const round = due(cards)
      .slice(0, CARDS_A_ROUND)
      .sort((a, b) => b.moment.game.localeCompare(a.moment.game));
    setState({ cards, round, done: 0 });
  };
  useEffect(() => void listReviews().then((reviews) => deal(cardsOf(reviews))), []);
  if (!state) return <Screen {...FRAME}>{null}</Screen>;
  const { cards, round, done } = state;
  const card = round[done];
  if (card) {
    const place = `${done + 1} of ${round.length}`;
    return (
      <DueMistake
        key={card.id}
        card={card}
        place={place}
        loadView={loadView}
        onNext={() => setState({ ...state, done: done + 1 })}
        onDrop={() => setState({ ...state, round: round.toSpliced(done, 1) })}
      />
    );
  }
  const left = due(cards).length;
  if (left === 0)
    return (
      <Message title={done > 0 ? 'Done for today' : 'Nothing is due'} text={describeRest(cards)} />
    );
  return (
    <Message
      title="Round done"
      text={`${counted(left, 'position is', 'positions are')} still due.`}
    >
      <Button kind="primary" onClick={() => deal(cards)}>
        Another round
      </Button>
    </Message>
  );
}
