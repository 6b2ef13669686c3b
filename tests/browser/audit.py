"""What would keep a child out of a widget as it stands now."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

_AUDIT = """async root => {
    const found = [], theme = root.dataset.theme;
    const moving = () => root.getAnimations({subtree: true});
    const most = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 5000;
    for (const each of moving()) {
        if (each.effect.getComputedTiming().endTime > most) found.push(`moves: ${each.animationName}`);
    }
    for (const each of [theme === "dark" ? "light" : "dark", theme]) {
        root.dataset.theme = each;
        for (const animation of moving()) animation.finish();
        // Only colours differ between the themes.
        const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
        const runOnly = each === theme ? tags : ["color-contrast"];
        const {violations} = await axe.run(root.getRootNode().host, {runOnly});
        found.push(...violations.flatMap(v => v.nodes.map(n => `${v.id}, ${each}: ${n.html.slice(0, 120)}`)));
    }
    const frame = root.querySelector(".frame").getBoundingClientRect();
    const scrolls = each => each !== root && (
        /auto|scroll/.test(getComputedStyle(each).overflowX) || scrolls(each.parentElement));
    for (const each of root.querySelectorAll("button, input, p, h2")) {
        const box = each.getBoundingClientRect(), name = each.ariaLabel ?? each.textContent;
        if (!box.width || each.closest("[aria-hidden]")) continue;
        if (each.matches("button, input") && Math.min(box.width, box.height) < 23.9) found.push(`small: ${name}`);
        const outside = box.left < frame.left - 1 || box.right > frame.right + 1 || box.bottom > frame.bottom + 1;
        if (outside && !scrolls(each.parentElement)) found.push(`cut off: ${name}`);
    }
    return found;
}"""
_SMALLER = """(root, least) => [...root.querySelectorAll("button, input")].flatMap(each => {
    const size = Math.min(each.offsetWidth, each.offsetHeight);
    return size && size < least ? [`${each.className || each.localName}: ${size}`] : [];
})"""


def faults(root):
    """axe-core's WCAG 2.2 AA rules in both themes; targets under 24 px; what is cut off; unwanted motion."""
    if not root.page.evaluate("'axe' in window"):
        root.page.evaluate(AXE.read_text(encoding="utf-8"))
    return root.evaluate(_AUDIT)


def smaller_than(root, pixels):
    return sorted(set(root.evaluate(_SMALLER, pixels)))
