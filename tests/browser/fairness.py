"""Reading "Was this fair?"."""

from tests.browser.guests import button


def shield(page, says):
    """The one on a round's score or a result, once its spoken name begins so."""
    return page.locator(f'.curtain .shield[aria-label^="{says}"]')


def open_checks(page):
    page.locator(".checks:not([open]) > summary").click()


def words_in_sight(page):
    text = page.locator(".audit").evaluate("""(audit) => {
        const spoken = [...audit.querySelectorAll(".sr-only")];
        spoken.forEach((each) => each.style.display = "none");
        const text = audit.innerText;
        spoken.forEach((each) => each.style.display = "");
        return text;
    }""")
    return sum(any(map(str.isalnum, word)) for word in text.split())


def answer(page):
    return page.get_by_role("region", name="The answer")


def findings(page, state):
    return page.locator(f".findings .{state}")


def downloaded(page, label):
    with page.expect_download() as saving:
        button(page, label).click()
    return saving.value.path()
