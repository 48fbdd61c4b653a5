// Shares a win over one of the characters, with a picture of the beaten face.
import { render, type VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import type { Opponent } from '../../../core/two-player.js';
import * as say from '../../../messages/compiled/share-win.js';
import { winnerOf, type Match } from '../../../play/match.js';
import { STORED_NAMES } from '../../../play/player-name.js';
import { linkForFriends, reachOfLinks } from '../../platform/host/address.js';
import { beginPicture, colourOf, drawLines, PICTURE, type Line } from '../../ui/picture.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { Portrait } from './portrait.js';

async function imageOf(opponent: Opponent, size: number): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  render(<Portrait opponent={opponent} mood="upset" />, holder);
  const face = holder.firstElementChild!;
  const attributes = {
    width: size,
    height: size,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  for (const [name, value] of Object.entries(attributes)) face.setAttribute(name, String(value));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(face))}`;
  render(null, holder);
  await image.decode();
  return image;
}

async function drawWin(
  canvas: HTMLCanvasElement,
  opponent: Opponent,
  lines: Line[],
): Promise<void> {
  const { height, margin } = PICTURE;
  const [left, radius] = [margin * 1.5, height / 2 - margin * 1.5];
  const face = await imageOf(opponent, radius * 2);
  const pen = beginPicture(canvas);
  drawLines(pen, lines, left + radius * 2);
  pen.beginPath();
  pen.arc(left + radius, height / 2, radius, 0, Math.PI * 2);
  Object.assign(pen, { strokeStyle: colourOf('--accent'), lineWidth: 28 }).stroke();
  pen.clip();
  pen.drawImage(face, left, height / 2 - radius);
}

interface ShareWinProps {
  game: Match;
  opponent: Opponent;
  onClose: () => void;
}

/** It says so if the win had help or house rules. */
export function ShareWin({ game, opponent, onClose }: ShareWinProps): VNode {
  const { kind, seats, origin, timeline, assisted } = game;
  const seat = winnerOf(game)!;
  const scores = kind.scores(timeline.state);
  const { name } = seats[seat]!;
  const result = {
    game: kind.title,
    opponent: opponent.name,
    high: scores[seat]!,
    low: scores[1 - seat]!,
  };
  const isStandard = kind.variants.of(origin) === kind.variants.standard;
  const terms = assisted ? say.withHelp : isStandard ? '' : say.withHouseRules;
  const rung = {
    ...result,
    rung: kind.opponents.indexOf(opponent) + 1,
    count: kind.opponents.length,
  };
  const lines: Line[] = [
    [name === STORED_NAMES.alone ? say.iWon : say.won({ name }), 84, '--accent', 0],
    [say.score(result), 132, '--ink', 16],
    [say.against(result), 48, '--ink', 12],
    [say.level(rung), 32, '--muted', 16],
    [terms, 32, '--muted', 8],
    [say.brand, 44, '--gold', 14],
  ];
  const link =
    reachOfLinks() === 'this-device'
      ? ''
      : linkForFriends(hrefOf('/:game', { game: kind.name, level: opponent.level }));
  return (
    <ShareDialog
      text={[say.text(result), terms, link].filter(Boolean).join('\n')}
      name={`tiltsow-${kind.name}-${opponent.level}.png`}
      draw={(canvas) => drawWin(canvas, opponent, lines)}
      onClose={onClose}
    />
  );
}
