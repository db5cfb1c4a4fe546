"""What a person does on the page before a match."""

import re

from playwright.sync_api import expect


def button(scope, name, exact=True):
    return scope.get_by_role("button", name=name, exact=exact)


def give_name(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")


def join(page, link, name):
    """Ends on the home screen or, if a table is open, in a seat at it."""
    page.goto(link)
    give_name(page, name)
    expect(page.get_by_label("Your name")).to_be_hidden()
    return page


def go(page, place):
    page.get_by_role("link", name=place).click()


def open_table(page, game="President", mode=None, level=None, options=None):
    """From the home screen to the new table's lobby. All are named as the page labels them."""
    page.locator(".tile", has_text=game).click()
    sheet = page.get_by_role("dialog", name="New table")
    for choice in filter(None, (mode, level)):
        sheet.get_by_role("radio", name=choice).check()
    if options and mode == "House rules":
        expect(sheet.locator("summary", has_text="Variants")).to_be_visible()
        sheet.locator("details").evaluate_all("groups => groups.forEach(g => g.open = true)")
    for label, value in (options or {}).items():
        switch = sheet.get_by_role("switch", name=re.compile(f"^{label}"))
        if isinstance(value, bool) or switch.count():
            switch.set_checked(value is not False)
        if not isinstance(value, bool):
            sheet.get_by_role("spinbutton", name=label).fill(str(value))
    button(sheet, "Open table").click()
    expect(button(page, "Start")).to_be_visible()


def start(page):
    button(page, "Start").click()
    expect(page.locator(".lobby")).to_be_hidden()


def link_device(owner):
    button(owner, "Link device").click()
    button(owner, "Link it").click()


def let_a_bot_play(page, unranking=False):
    """The quickest way through a match."""
    button(page, "Menu").click()
    button(page, "Players").click()
    page.evaluate("window.inBursts = true")
    button(page.get_by_role("dialog"), "Let a bot play", exact=False).first.click()
    if unranking:
        button(page, "Let it play").click()
    page.keyboard.press("Escape")


def finish_and_leave(page):
    let_a_bot_play(page)
    button(page.locator(".curtain"), "Leave").click()
