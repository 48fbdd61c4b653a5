// A Mancala bot that looks four sowings ahead. Copy it to bot.mjs, improve it, and try it:
//   tiltsow mancala match "node bot.mjs" casual
// Its folder needs an `npm install` of tiltsow: `import` does not see a global install.
import { createInterface } from 'node:readline';
import { legalPits, parsePosition, sow } from 'tiltsow/mancala';

const rules = JSON.parse(process.env.TILTSOW_RULES ?? '{}');

/** The best pit, and the lead in the stores that it gives the side to move. */
function search(position, depth) {
  const { holes, turn } = position;
  const pits = depth > 0 ? legalPits(position) : [];
  if (pits.length === 0) return { lead: (holes[6] - holes[13]) * (turn === 'south' ? 1 : -1) };
  const choices = pits.map((pit) => {
    const next = sow(position, pit, rules).value.position;
    const { lead } = search(next, depth - 1);
    return { pit, lead: next.turn === turn ? lead : -lead };
  });
  return choices.reduce((best, choice) => (choice.lead >= best.lead ? choice : best));
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(search(parsePosition(line).value, 4).pit);
}
