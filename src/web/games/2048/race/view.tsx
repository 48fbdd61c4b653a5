// A 2048 race that has begun.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ordinal, placeOf, Racer } from '../../../../games/2048/online/racer.js';
import { CLOCKS_PAUSED } from '../../../../online/connection-text.js';
import { seatOf, type RaceView } from '../../../../online/protocol.js';
import { RACE_MOVES } from '../../../../player/identity.js';
import { Contest } from '../table/contest.js';
import { Ending } from '../../../features/play/ending.js';
import {
  areClocksPaused,
  showIfRefused,
  useHostTime,
} from '../../../features/invite/host-requests.js';
import type { HostedProps, HostedView } from '../../../features/invite/ways.js';
import { Readout } from '../../../features/play/readout.js';
import { host } from '../../../platform/host/client.js';
import { playSound } from '../../../platform/sound.js';
import { device } from '../../../platform/storage/device.js';
import { hostedPorts } from '../../../features/hosted/results.js';
import { Button } from '../../../ui/button.js';
import { confirm, dropConfirmation } from '../../../ui/dialog.js';
import { announce, notify } from '../../../ui/notices.js';
import { RaceResults, timeToRace } from './results.js';
import { counted } from '../../../../core/text.js';
import { formatNumber } from '../../../../messages/format.js';

/** Null for a spectator. */
function racerIn(race: RaceView, onChange: () => void): Racer | null {
  const seat = seatOf(race, host.identity?.id);
  if (seat === null) return null;
  const draft = device.get(RACE_MOVES);
  return new Racer(race, seat, {
    client: host,
    draft: draft?.race === race.id ? draft.moves : undefined,
    onChange({ moves }) {
      if (race.status === 'playing')
        device.update(RACE_MOVES, '', () => ({ race: race.id, moves }));
      onChange();
    },
  });
}

function keepRun({ id }: RaceView, racer: Racer | null): void {
  const { history, now } = hostedPorts(id);
  const kept = racer?.kept(now());
  if (kept) void history.keep(kept);
}

async function stop(racer: Racer): Promise<void> {
  const question = {
    title: 'Stop here?',
    text: 'Your score stands, and the others race on.',
    yes: 'Stop',
  };
  if (await confirm(question)) showIfRefused(racer.stop());
}

async function callOff({ id }: RaceView): Promise<void> {
  const question = { title: 'Call the race off?', text: 'It counts for nobody.', yes: 'Call off' };
  if (await confirm(question)) showIfRefused(host.act(id, 'abort', {}));
}

function Countdown({ seconds }: { seconds: number }): VNode {
  useEffect(() => () => announce('Go!'), []);
  return (
    <p class="card stack countdown" role="status">
      Get ready <strong>{seconds}</strong>
    </p>
  );
}

/** Only the moves that the host has received count for the score, so unconfirmed ones are shown separately. */
function RunOver({ race, racer, now }: { race: RaceView; racer: Racer; now: number }): VNode {
  const { score, ply } = race.runs[racer.seat]!;
  const isPaused = areClocksPaused();
  const canCallOff = race.canAbort && (race.seats.length === 2 || race.inviter === racer.seat);
  const title = now < race.endsAt! ? 'Your race is over' : 'Time is up';
  return (
    <Ending
      title={isPaused ? 'Waiting for the host' : title}
      summary={
        <p>
          {counted(score, 'point')} in {counted(ply, 'move')}
          {racer.unsent > 0
            ? ` so far · ${formatNumber(racer.unsent)} more not yet counted`
            : ` · ${timeToRace(race, now)} to go`}
        </p>
      }
    >
      <p>{isPaused ? CLOCKS_PAUSED : 'The result comes when everyone has finished.'}</p>
      {canCallOff && !isPaused && <Button onClick={() => void callOff(race)}>Call off</Button>}
    </Ending>
  );
}

function Race({ game: race, present }: HostedProps<RaceView>): VNode {
  const [, redraw] = useState({});
  const racer = useMemo(() => racerIn(race, () => redraw({})), []);
  const toStart = (time: number): number => Math.max(0, Math.ceil((race.startsAt! - time) / 1000));
  const now = useHostTime((time) => `${toStart(time)} ${timeToRace(race, time)} ${racer?.isDone}`);
  useLayoutEffect(() => racer?.follow(race), [race]);
  const isOver = race.status === 'over';
  const wasOver = useMemo(() => isOver, []);
  useEffect(() => {
    if (!isOver) return;
    keepRun(race, racer);
    dropConfirmation();
    if (!wasOver) playSound({ type: race.result?.winner === racer?.seat ? 'win' : 'end' });
    if (racer && racer.uncounted > 0)
      notify({
        kind: 'warning',
        text: `The host did not get your last ${counted(racer.uncounted, 'move')} in time.`,
      });
  }, [isOver]);

  if (!racer?.timeline || isOver)
    return <RaceResults race={race} seat={racer?.seat ?? null} now={now} />;
  const { seat, timeline, isDone } = racer;
  const { score } = timeline.state;
  const isPaused = areClocksPaused();
  const scores = race.runs.map((run) => run.score).with(seat, score);
  const rivals = race.runs.map((run, index) => {
    const isAway = present?.includes(race.players[index]!) === false;
    return {
      ...run,
      name: race.seats[index]!,
      note: run.done ? 'done' : isAway ? 'away' : undefined,
    };
  });
  return (
    <Contest
      title="2048 race"
      timeline={timeline}
      move={(direction) => racer.move(direction)}
      rivals={rivals.toSpliced(seat, 1)}
      readouts={
        <>
          <Readout label="Score" value={score} />
          <Readout label={isPaused ? 'Paused' : 'Time'} value={timeToRace(race, now)} />
          <Readout label="Place" value={ordinal(placeOf(scores, seat))} />
        </>
      }
      actions={
        <Button kind="quiet" icon="flag" disabled={isDone} onClick={() => void stop(racer)}>
          Stop
        </Button>
      }
    >
      {toStart(now) > 0 && !isPaused && <Countdown seconds={toStart(now)} />}
      {isDone && <RunOver race={race} racer={racer} now={now} />}
    </Contest>
  );
}

export const RACE_VIEW: HostedView<RaceView> = {
  Screen: Race,
  keep: (race) =>
    keepRun(
      race,
      racerIn(race, () => {}),
    ),
};
