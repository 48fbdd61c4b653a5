// A month of daily challenges, each day a link with how it went.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  addDays,
  daysOfMonth,
  FIRST_DAY,
  formatDay,
  weekdayOf,
  type Day,
} from '../../../play/daily/day.js';
import { isDayOpen, type DayLog } from '../../../play/daily/log.js';
import { describeGame, describePuzzle } from '../../../play/daily/narration.js';
import { countsForStreak } from '../../../play/daily/streak.js';
import { backToDay } from './on-day.js';
import { go } from '../../platform/location.js';
import { today } from '../../platform/today.js';
import { Button } from '../../ui/button.js';
import './calendar.css';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

function spoken(log: DayLog): string {
  const { day, game, puzzle } = log;
  const parts = [
    formatDay(day),
    game && `2048: ${describeGame(game)}`,
    puzzle && `Puzzle: ${describePuzzle(puzzle)}`,
    (game?.isOver || puzzle) && !countsForStreak(log) && 'Played late',
  ];
  return parts.filter(Boolean).join('. ');
}

function DayButton({ log, isChosen }: { log: DayLog; isChosen: boolean }): VNode {
  const { day, game, puzzle } = log;
  return (
    <button
      type="button"
      class={countsForStreak(log) ? 'kept' : ''}
      aria-label={spoken(log)}
      aria-pressed={isChosen}
      aria-current={day === today() ? 'date' : undefined}
      onClick={() => go(backToDay(day).href, { replace: true })}
    >
      {Number(day.slice(8))}
      <span class="day-marks">
        {puzzle && <i class={`round ${puzzle.isSolved ? 'full' : ''}`} />}
        {game && <i class={game.isOver ? 'full' : ''} />}
      </span>
    </button>
  );
}

export function Calendar({ chosen, logs }: { chosen: Day; logs: readonly DayLog[] }): VNode {
  const [turned, setTurned] = useState<{ from: Day; to: Day }>();
  const days = daysOfMonth(turned?.from === chosen ? turned.to : chosen);
  const first = days[0]!;
  const isOpen = (day: Day): boolean => day >= FIRST_DAY && isDayOpen(day, today(), logs);
  const turn = (to: Day, icon: 'left' | 'right', label: string): VNode => (
    <Button
      kind="quiet"
      icon={icon}
      iconOnly
      repeatable
      disabled={!isOpen(to)}
      onClick={() => setTurned({ from: chosen, to })}
    >
      {label}
    </Button>
  );
  return (
    <section class="card calendar" aria-label="Calendar">
      <div class="calendar-head">
        {turn(addDays(first, -1), 'left', 'Earlier month')}
        <h2 aria-live="polite">{formatDay(first, 'month')}</h2>
        {turn(addDays(first, days.length), 'right', 'Later month')}
      </div>
      <div class="calendar-days" style={{ '--first': weekdayOf(first) + 1 }}>
        {WEEKDAYS.map((name) => (
          <b key={name} aria-hidden="true">
            {name}
          </b>
        ))}
        {days.map((day) =>
          isOpen(day) ? (
            <DayButton
              key={day}
              log={logs.find((log) => log.day === day) ?? { day }}
              isChosen={day === chosen}
            />
          ) : (
            <span key={day} aria-hidden="true">
              {Number(day.slice(8))}
            </span>
          ),
        )}
      </div>
      <p class="calendar-key muted" aria-hidden="true">
        <span>
          <i class="round full" /> Puzzle
        </span>
        <span>
          <i class="full" /> 2048
        </span>
        <span>
          <i /> Tried
        </span>
        <span>
          <i class="kept" /> On time
        </span>
      </p>
    </section>
  );
}
