// Oware's board adapter.
import { OWARE_KIND } from '../../../games/oware/kind.js';
import { sowingAdapter } from '../sowing/adapter.js';
import { OwareLook } from './board/look.js';

const PLAIN = sowingAdapter(OWARE_KIND);

export const OWARE_BOARD: typeof PLAIN = {
  ...PLAIN,
  Board: (props) => (
    <OwareLook>
      <PLAIN.Board {...props} />
    </OwareLook>
  ),
};
