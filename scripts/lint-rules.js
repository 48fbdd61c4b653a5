// The project's own lint rule: a view takes its sentences from the catalogue of messages.

/** A capitalised word, or words that end as a sentence does, or several small words in a row. */
const PROSE =
  /(^|\s)[A-Z][a-z’]+(?![\w-])|[a-z]{2} [a-z]+[.!?…](\s|$)|(^|\s)(a|an|the|you|your|is|of) [a-z]/;
/** As `KeyboardEvent.key` has them. */
const KEY_NAME =
  /^((Shift|Control|Alt|Meta)\+)*(Enter|Escape|Home|End|Tab|Space|Backspace|Delete|Shift|Control|Alt|Meta)$/;
/** The DOM's name for dragged files. */
const DRAG_TYPE = /^Files$/;
/** A bar of music: a chord, such as `Bm7` or `D/F`, and its notes, such as `F5:2`. */
const BAR = /^[A-G]\S*( +([A-G][#b]?\d|-)(:\d+)?)+$/;
const SHOWN_ATTRIBUTE =
  /^(aria-(label|description|valuetext|roledescription)|alt|label|placeholder|title)$/;
const WORD = /[a-z]{2}/i;
/** The product's name is the same in every language. */
const NAME = /tiltsow/g;

function ancestorsOf(node) {
  return node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}

/** The JSX attribute or child that the text's value becomes, if it is one. */
function placeInJsx(node) {
  const isPassedOn = ({ type }) =>
    /^(Conditional|Logical)Expression$|^TemplateLiteral$|^JSXExpressionContainer$/.test(type);
  return ancestorsOf(node).find((ancestor) => !isPassedOn(ancestor));
}

const isMusic = (text) =>
  text
    .trim()
    .split(/\s*[|\n]\s*/)
    .every((bar) => BAR.test(bar));

function isShown(node, text) {
  const place = placeInJsx(node);
  if (/^JSX(Element|Fragment)$/.test(place.type)) return WORD.test(text);
  if (place.type === 'JSXAttribute' && SHOWN_ATTRIBUTE.test(place.name.name))
    return WORD.test(text);
  const isForProgrammers = ancestorsOf(node).some(
    ({ type, callee }) => type === 'NewExpression' && /^(Type|Range)?Error$/.test(callee.name),
  );
  const isCode = KEY_NAME.test(text) || DRAG_TYPE.test(text) || isMusic(text);
  return PROSE.test(text) && !isCode && !isForProgrammers;
}

const noLiteralSentence = {
  create(context) {
    const check = (node, text) => {
      if (typeof text === 'string' && isShown(node, text.replace(NAME, '')))
        context.report({ node, message: 'Put this in src/messages/en, as a whole message.' });
    };
    return {
      JSXText: (node) => check(node, node.value),
      Literal: (node) => check(node, node.value),
      TemplateElement: (node) => check(node, node.value.cooked),
    };
  },
};

export default { meta: { name: 'tiltsow' }, rules: { 'no-literal-sentence': noLiteralSentence } };
