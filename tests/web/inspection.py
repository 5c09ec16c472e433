"""Checks a screen with axe-core in both themes. SCREENSHOTS may name a folder for pictures."""

import os
from pathlib import Path

import pytest
from playwright.async_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
FIND_FAULTS = """async (rules) => {
    const {violations} = await axe.run({resultTypes: ["violations"], ...rules});
    return violations.map(({id, nodes}) => `${id}: ${nodes.map(node => node.html)}`);
}"""
LONGEST_NAME = "Wolfeschlegelsteinhausenbergerdorff XIII"

needs_axe = pytest.mark.skipif(not AXE.exists(), reason="needs axe-core from npm")


async def faults_on(page, stop, shows):
    """The page must have been opened with the script `AXE`."""
    await expect(page.get_by_text(shows).first).to_be_visible()
    width, faults = page.viewport_size["width"], []
    for theme, rules in {"light": {}, "dark": {"runOnly": ["color-contrast"]}}.items():
        await page.emulate_media(color_scheme=theme)
        faults += [f"{stop}, {theme}: {fault}" for fault in await page.evaluate(FIND_FAULTS, rules)]
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=f"{folder}/{width}-{theme}-{stop}.png", full_page=True)
    if await page.evaluate("document.documentElement.scrollWidth") > width:
        faults.append(f"{stop}: scrolls sideways")
    return faults
