// A browser's page translation swaps text nodes for <font> elements. React still holds the text
// nodes: it would throw on removing one, and write new figures where nobody sees them. So they are
// put back whenever React touches one, and the browser then translates them again.

/** What one round of translation did within one element. */
interface Swap {
  texts: Node[];
  fonts: Element[];
}

const swaps = new WeakMap<Node, Swap>();

function putBack(node: Node | null): void {
  const swap = node && swaps.get(node);
  if (!swap) return;
  const { texts, fonts } = swap;
  for (const [index, text] of texts.entries()) {
    swaps.delete(text);
    // Neighbouring texts may have been translated as one.
    (fonts[index] ?? fonts.at(-1))?.before(text);
  }
  for (const font of fonts) font.remove();
}

function swapsIn(records: MutationRecord[]): Swap[] {
  const byParent = new Map<Node, Swap>();
  for (const { target, addedNodes, removedNodes } of records) {
    const swap = byParent.get(target) ?? { texts: [], fonts: [] };
    byParent.set(target, swap);
    for (const node of removedNodes) if (node instanceof Text) swap.texts.push(node);
    for (const node of addedNodes) if (node.nodeName === 'FONT') swap.fonts.push(node as Element);
  }
  return [...byParent.values()].filter(({ fonts }) => fonts.length > 0);
}

/** React has no hook for this, so the two DOM methods that would throw are wrapped. */
function putBackBeforeMoves(): void {
  const { removeChild, insertBefore } = Node.prototype as Record<
    'removeChild' | 'insertBefore',
    <Child extends Node>(child: Child, next?: Node | null) => Child
  >;
  Element.prototype.removeChild = function <Child extends Node>(child: Child) {
    putBack(child);
    return removeChild.call(this, child) as Child;
  };
  Element.prototype.insertBefore = function <Child extends Node>(child: Child, next: Node | null) {
    putBack(child);
    putBack(next);
    return insertBefore.call(this, child, next) as Child;
  };
}

/** Call it once. A page that is never translated is only watched. */
export function allowTranslation(): void {
  const rewrites = new MutationObserver((records) =>
    records.forEach(({ target }) => putBack(target)),
  );
  new MutationObserver((records) => {
    for (const swap of swapsIn(records)) {
      if (!Object.hasOwn(Element.prototype, 'removeChild')) putBackBeforeMoves();
      for (const text of swap.texts) {
        swaps.set(text, swap);
        rewrites.observe(text, { characterData: true });
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}
