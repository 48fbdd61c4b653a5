// The buttons that step back, play by themselves and step on, through a game or a line.
import type { VNode } from 'preact';
import { Button } from '../../ui/button.js';

interface StepButtonsProps {
  labels: { readonly previous: string; readonly play: string; readonly next: string };
  isFirst: boolean;
  isLast: boolean;
  isPlaying: boolean;
  onStep: (by: -1 | 1) => void;
  onTogglePlay: () => void;
}

export function StepButtons(props: StepButtonsProps): VNode {
  const { labels, isFirst, isLast, isPlaying, onStep, onTogglePlay } = props;
  return (
    <>
      <Button icon="previous" repeatable iconOnly disabled={isFirst} onClick={() => onStep(-1)}>
        {labels.previous}
      </Button>
      <Button icon={isPlaying ? 'pause' : 'play'} iconOnly onClick={onTogglePlay}>
        {isPlaying ? 'Pause' : labels.play}
      </Button>
      <Button icon="next" repeatable iconOnly disabled={isLast} onClick={() => onStep(1)}>
        {labels.next}
      </Button>
    </>
  );
}
