// What the 2048 screen's keys and buttons do.
import { useEffect } from 'preact/hooks';
import { messageOf } from '../../../../core/result.js';
import type { Engine2048 } from '../../../../games/2048/engine/service.js';
import type { Direction } from '../../../../games/2048/rules/tilt.js';
import { describeAdvice } from '../../../../games/2048/play/narration.js';
import { session2048 as session } from './session.js';
import { hintKey } from '../keys.js';
import { mayAssist } from '../../../features/play/assistance.js';
import { engine2048, loadWeights } from '../../../platform/engines/engines.js';
import { settings } from '../../../platform/storage/settings.js';
import { confirm } from '../../../ui/dialog.js';
import { isDialogOpen, hasModifier, keyNameOf, useKeysFor } from '../../../ui/keys.js';
import { announce, dismiss, notify } from '../../../ui/notices.js';
import { keepTypedName } from './score-name.js';

/** Autoplay's speeds, slowest first. Above one move a frame, tiles appear without sliding. */
export const AUTOPLAY_SPEEDS = [
  { name: 'Slow', pauseMs: 900, slideMs: 140 },
  { name: 'Steady', pauseMs: 320, slideMs: 100 },
  { name: 'Brisk', pauseMs: 110, slideMs: 50 },
  { name: 'Fast', pauseMs: 20, slideMs: 0 },
  { name: 'Flat out', pauseMs: 0, slideMs: 0 },
] as const;

const KEYS_THAT_ONLY_NAVIGATE = ['Tab', 'Shift', 'Control', 'Alt', 'Meta'];

const ENGINE_FAILURE = 'engine failure';

/** Loads at its first question, so that autoplay is on, and can be stopped, while it does. */
const engine: Pick<Engine2048, 'advise'> = {
  async advise(...question) {
    const advice = await (await engine2048()).advise(...question);
    dismiss(ENGINE_FAILURE);
    return advice;
  },
};

function reportEngineFailure(error: unknown): void {
  const text = `The engine could not answer. ${messageOf(error)}`;
  notify({ kind: 'warning', text, topic: ENGINE_FAILURE });
}

export function tiltBoard(direction: Direction): void {
  if (session.autoplaying) return session.stopAutoplay();
  const moved = session.move(direction);
  if (!moved.ok) announce(moved.error.message);
}

export function undoMove(): void {
  keepTypedName();
  if (!session.undo()) announce('There is no move to take back.');
}

export function redoMove(): void {
  if (!session.redo()) announce('There is no move to play again.');
}

function weightsIfUseful(): Promise<boolean> {
  // If the engine cannot start, the request that follows reports it.
  return loadWeights(session.game.timeline.state.grid.length).catch(() => false);
}

async function showHint(): Promise<void> {
  const { ranked, assisted } = session.game;
  if (
    session.phase !== 'playing' ||
    !(await mayAssist('2048', ranked && !assisted, 'Show the hint'))
  )
    return;
  const weights = weightsIfUseful();
  const ask = async (): Promise<void> => {
    await session.askHint(engine);
    if (session.hint) announce(describeAdvice(session.hint));
  };
  await ask();
  const first = session.hint;
  if (!first?.note) return;
  // The heuristic's hint is replaced by the network's, or by the reason why there is none.
  await weights;
  if (session.hint === first) await ask();
}

export function askHint(): void {
  session.stopAutoplay();
  showHint().catch(reportEngineFailure);
}

function pauseBetweenMoves(): Promise<void> {
  const { pauseMs } = AUTOPLAY_SPEEDS[settings.value.autoplaySpeed];
  return new Promise((resolve) => (pauseMs === 0 ? resolve() : setTimeout(resolve, pauseMs)));
}

async function runAutoplay(): Promise<void> {
  const question = {
    title: 'Let the computer play?',
    text: 'This game will not enter the high scores, even if you take it back.',
    yes: 'Start autoplay',
  };
  if (session.game.ranked && !(await confirm(question))) return;
  void weightsIfUseful();
  announce('Autoplay is on. Any key takes the game back.');
  await session.autoplay(engine, pauseBetweenMoves);
  announce('Autoplay is off.');
}

export function toggleAutoplay(): void {
  if (session.autoplaying) session.stopAutoplay();
  else runAutoplay().catch(reportEngineFailure);
}

/** Any key ends autoplay and does nothing else, except those that reach and work its own controls. */
function takeBackOnKey(event: KeyboardEvent): void {
  if (!session.autoplaying || KEYS_THAT_ONLY_NAVIGATE.includes(event.key) || isDialogOpen()) return;
  const target = event.target as Element;
  const worksSlider = target.matches('[type=range]') && /^(Arrow|Home|End|Page)/.test(event.key);
  const pressesButton = target.matches('button, a') && (event.key === 'Enter' || event.key === ' ');
  if (worksSlider || pressesButton) return;
  if (!hasModifier(event)) event.preventDefault();
  session.stopAutoplay();
}

function actionOfKey(event: KeyboardEvent): (() => void) | undefined {
  const letter = keyNameOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey)
    return { z: event.shiftKey ? redoMove : undoMove, y: redoMove }[letter];
  // Beside the field for a name, U is more likely a letter of that name.
  if (letter === 'u' && document.querySelector('.ending input')) return undefined;
  return { u: undoMove, [hintKey().toLowerCase()]: askHint }[letter];
}

export function useGameKeys(): void {
  useEffect(() => {
    window.addEventListener('keydown', takeBackOnKey, { capture: true });
    return () => window.removeEventListener('keydown', takeBackOnKey, { capture: true });
  }, []);
  useKeysFor(actionOfKey, (action) => action());
}
