"""What would keep a child out of a widget as it stands now."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

_AXE = """async root => {
    const found = [], theme = root.dataset.theme;
    for (const each of [theme === "dark" ? "light" : "dark", theme]) {
        root.dataset.theme = each;
        for (const animation of root.getAnimations({subtree: true})) animation.finish();
        // Only colours differ between the themes.
        const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
        const runOnly = each === theme ? tags : ["color-contrast"];
        const options = {runOnly, resultTypes: ["violations"], elementRef: true};
        for (const {id, nodes} of (await axe.run(root.getRootNode().host, options)).violations) {
            // The letter on a pawn and the number on a die are parts of pictures, and are not labels.
            const pictured = node => node.element.matches(":has(.pawn-icon), .chip:has(.die)");
            const faulty = nodes.filter(node => !(id === "label-content-name-mismatch" && pictured(node)));
            found.push(...faulty.map(node => `${id}, ${each}: ${node.html.slice(0, 120)}`));
        }
    }
    return found;
}"""
_LAYOUT = """root => {
    const found = [], most = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 5000;
    for (const each of root.getAnimations({subtree: true})) {
        if (each.effect.getComputedTiming().endTime > most) found.push(`moves: ${each.animationName}`);
        else each.finish();
    }
    const frame = root.querySelector(".frame").getBoundingClientRect();
    const scrolls = each => each !== root && (
        /auto|scroll/.test(getComputedStyle(each).overflowX) || scrolls(each.parentElement));
    for (const each of root.querySelectorAll("button, input, p, h2")) {
        const box = each.getBoundingClientRect(), name = each.ariaLabel ?? each.textContent;
        if (!box.width || each.closest("[aria-hidden]")) continue;
        const small = Math.min(box.width, box.height) < 23.9;
        if (small && each.matches("button, input")) found.push(`small: ${name}`);
        const outside = Math.max(frame.left - box.left, box.right - frame.right, box.bottom - frame.bottom);
        if (outside > 1 && !scrolls(each.parentElement)) found.push(`cut off: ${name}`);
    }
    return found;
}"""
_UNDER_44 = """root => [...root.querySelectorAll("button, input")].flatMap(each => {
    const size = Math.min(each.offsetWidth, each.offsetHeight);
    return size && size < 44 ? [each.classList[each.classList.length - 1] ?? each.localName] : [];
})"""


def layout_faults(root):
    """Targets under 24 px, whatever is cut off, and motion that is unwanted or goes on too long."""
    return root.evaluate(_LAYOUT)


def faults(root):
    """Those, and what axe-core finds against WCAG 2.2 AA in either theme."""
    if not root.page.evaluate("'axe' in window"):
        root.page.evaluate(AXE.read_text(encoding="utf-8"))
    return layout_faults(root) + root.evaluate(_AXE)


def under_44_pixels(root):
    return set(root.evaluate(_UNDER_44))
