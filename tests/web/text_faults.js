// The page's own text that is cut off, spills out of its control, or lies on other text.
// A name may be shortened, and a part that scrolls may hide some of itself.
(keepsWordsWhole) => {
  const SLACK = 1.5;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const boxesOf = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  };
  // A line's box is taller than its letters.
  const inked = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 4,
    bottom: bottom - height / 4,
  });
  const isOutside = (box, frame) =>
    Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) > SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const faults = [];
  const seen = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, parent] = [node.data.trim(), node.parentElement];
    if (!text || parent.closest("svg, bdi, select, textarea") || !parent.checkVisibility()) continue;
    if (/\[object |undefined|NaN|[{}]/.test(text)) faults.push(`not words: ${text}`);
    const holders = around(parent).map((element) => ({ element, style: getComputedStyle(element) }));
    if (holders.some(({ style }) => style.clipPath !== "none")) continue; // for screen readers
    if (parent.closest(".brand")) continue; // the site's name gives way to notes
    const boxes = boxesOf(node, node.data.search(/\S/), node.data.trimEnd().length).map(inked);
    const scroller = holders.findIndex(({ style }) => /auto|scroll/.test(style.overflow));
    const frames = holders
      .slice(0, scroller < 0 ? undefined : scroller)
      .filter(({ element, style }) => style.overflow !== "visible" || element.matches("button, .button, label, .seat, .card, li, .status"))
      .map(({ element }) => element.getBoundingClientRect());
    if (scroller < 0) frames.push({ left: 0, right: innerWidth, top: -Infinity, bottom: Infinity });
    const isBadge = parent.matches(".placing"); // which sits on its card's border
    if (!isBadge && boxes.some((box) => frames.some((frame) => isOutside(box, frame)))) {
      faults.push(`cut off: ${text}`);
    }
    // What sticks to the screen, or scrolls inside the page, passes over the rest.
    const layer = holders.find(({ style }) => /sticky|fixed/.test(style.position) || /auto|scroll/.test(style.overflow))?.element;
    for (const other of seen.filter((one) => one.layer === layer)) {
      if (boxes.some((box) => other.boxes.some((its) => overlap(box, its)))) {
        faults.push(`overlaps: ${text} / ${other.text}`);
      }
    }
    seen.push({ text, boxes, layer });
    if (!keepsWordsWhole || parent.closest(".link, code") || text.includes("://")) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\p{Script=Arabic}]{2,}/gu)) {
      const tops = boxesOf(node, index, index + word.length).map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 8) faults.push(`broken word: ${word}`);
    }
  }
  if (document.documentElement.scrollWidth > 320) faults.push("scrolls sideways");
  return faults;
};
