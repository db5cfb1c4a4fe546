"""Reading "Was this fair?"."""

from tests.browser.guests import button


def answer(page):
    return page.get_by_role("region", name="The answer")


def findings(page, state):
    return page.locator(f".findings .{state}")


def downloaded(page, label):
    with page.expect_download() as saving:
        button(page, label).click()
    return saving.value.path()
