// The buttons that step back and on, through a game or a line.
import type { VNode } from 'preact';
import * as say from '../../../messages/compiled/review.js';
import { Button } from '../../ui/button.js';

interface StepButtonsProps {
  isFirst: boolean;
  isLast: boolean;
  onStep: (by: -1 | 1) => void;
}

export function StepButtons({ isFirst, isLast, onStep }: StepButtonsProps): VNode {
  return (
    <>
      <Button icon="previous" repeatable disabled={isFirst} onClick={() => onStep(-1)}>
        {say.previous}
      </Button>
      <Button icon="next" repeatable disabled={isLast} onClick={() => onStep(1)}>
        {say.next}
      </Button>
    </>
  );
}
