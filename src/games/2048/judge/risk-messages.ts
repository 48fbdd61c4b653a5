// The messages that state a risk, which stays a number until it is put into words.
import * as say from '../../../messages/compiled/comments-2048.js';
import { formatRisk } from '../play/advice.js';

interface Rise {
  readonly before: number;
  readonly after: number;
}

interface RiskyTilt {
  readonly way: string;
  readonly risk: number;
}

const rise = ({ before, after }: Rise): Record<keyof Rise, string> => ({
  before: formatRisk(before),
  after: formatRisk(after),
});
const risky = ({ way, risk }: RiskyTilt): Record<keyof RiskyTilt, string> => ({
  way,
  risk: formatRisk(risk),
});

export const RISK_MESSAGES = {
  raised: (params: Rise): string => say.raised(rise(params)),
  tiltRaised: (params: Rise & { way: string }): string =>
    say.tiltRaised({ ...params, ...rise(params) }),
  asGood: (params: RiskyTilt): string => say.asGood(risky(params)),
  playedRisk: (params: RiskyTilt): string => say.playedRisk(risky(params)),
  betterRisk: (params: RiskyTilt): string => say.betterRisk(risky(params)),
  chanceOfTiles: ({ chance }: { chance: number }): string =>
    say.chanceOfTiles({ risk: formatRisk(chance) }),
};
