// A browser's translator replaces the text nodes of prose. React then writes to,
// removes or inserts before nodes that are gone. Every test that draws something
// fails if React touches such a node, unless it is the only child of its element.

const faults = new Set();

function check(node, act) {
  const parent = node?.parentElement;
  if (
    node?.nodeType !== Node.TEXT_NODE ||
    !node.isConnected ||
    !node.data.trim()
  )
    return;
  if (parent.childNodes.length === 1 && act === 'changed') return;
  if (parent.closest('[translate="no"], textarea, title, style')) return;
  // Setting an element's whole text is safe, and happy-dom does that by removing its children.
  const { stack } = new Error();
  if (!stack.includes('react-dom') || stack.includes('textContent')) return;
  faults.add(
    `“${node.data}” was ${act} in <${parent.localName}>: ${parent.textContent.slice(0, 60)}`,
  );
}

const { removeChild, insertBefore } = Node.prototype;
const nodeValue = Object.getOwnPropertyDescriptor(
  CharacterData.prototype,
  'nodeValue',
);

Object.assign(Node.prototype, {
  removeChild(child) {
    check(child, 'removed');
    return removeChild.call(this, child);
  },
  insertBefore(child, next) {
    check(next, 'used as a place');
    return insertBefore.call(this, child, next);
  },
});
Object.defineProperty(CharacterData.prototype, 'nodeValue', {
  ...nodeValue,
  set(value) {
    check(this, 'changed');
    nodeValue.set.call(this, value);
  },
});

export function checkTranslatorGuard() {
  const found = [...faults];
  faults.clear();
  if (found.length > 0)
    throw new Error(
      `Give text that changes an element of its own:\n${found.join('\n')}`,
    );
}
