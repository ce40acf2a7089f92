"""What every screen owes its reader, in both themes."""

from pathlib import Path

from tests.support.typography import BAD_TYPOGRAPHY

AXE = Path(__file__).parents[2] / "api/client/node_modules/axe-core/axe.min.js"

SERIOUS_FINDINGS = """async (options) => {
    // A grid's 500 words would take axe seconds, so the first few of each look stand for the rest.
    const content = / (id|for|name|value|href|title|aria-label|data-key)="[^"]*"|(?<=>)[^<]+/g;
    const seen = {};
    const repeats = [...document.querySelectorAll(".chips:has(> :nth-child(20)) > *")]
        .filter((item) => {
            const look = item.parentNode.className + item.outerHTML.replace(content, "");
            return (seen[look] = (seen[look] ?? 0) + 1) > 10 && !item.matches(":focus-within");
        })
        .map((item) => [item, new Comment()]);
    for (const [item, mark] of repeats) item.replaceWith(mark);
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    for (const [item, mark] of repeats) mark.replaceWith(item);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""

COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def inspect_screen(tab):
    page = tab.page
    if not page.evaluate("'axe' in window"):
        # Unlike `page.evaluate`, this lets the browser reuse what it compiled for another page.
        tab.devtools.send("Runtime.evaluate", {"expression": AXE.read_text(encoding="utf-8")})
    # The themes differ by their colours alone.
    for theme, options in [("dark", {"runOnly": COLOUR_RULES}), ("light", {})]:
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(SERIOUS_FINDINGS, options) == [], theme
    if page.get_attribute("html", "lang") == "fr":
        assert BAD_TYPOGRAPHY.findall(page.inner_text("body")) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
