"""People who leave, return, arrive late and watch while a match goes on."""

from playwright.sync_api import expect

from tests.browser.guests import button, join, let_a_bot_play, start
from tests.browser.players import (
    await_turn,
    choose,
    hand_of,
    make_a_move,
    saying,
    seat_of,
    seated,
)

QUICK_TO_IDLE = (
    "import functools, tools.commands.host as command\n"
    "command.Waits = functools.partial(command.Waits, idle=0.3)"
)


def test_a_bot_stands_in_for_someone_away_until_they_return(start_host, device):
    host, ana, bo = seated(start_host, device, "spades", 2)
    cards = hand_of(bo)
    bo.goto("about:blank")
    expect(seat_of(ana, "Bo")).to_contain_text("Away")

    make_a_move(ana)
    button(ana, "Let a bot play").click()
    expect(seat_of(ana, "Bo")).to_contain_text("Bot plays")
    expect(ana.get_by_text("Your turn to lead", exact=True)).to_be_visible()

    bo.goto(host.address)
    expect(seat_of(ana, "Bo")).not_to_contain_text("Bot plays")
    make_a_move(ana)
    await_turn(bo)
    assert hand_of(bo) == cards


def test_a_bot_stands_in_for_someone_idle_who_can_take_the_seat_back(
    start_host, device, check_access
):
    _, ana, bo = seated(start_host, device, "spades", 2, patch=QUICK_TO_IDLE)
    expect(bo.get_by_text(saying("Ana is taking a while."))).to_be_visible()
    check_access(bo)
    button(bo, "Let a bot play").click()
    await_turn(bo)

    expect(ana.get_by_text("A bot is playing for you.")).to_be_visible()
    check_access(ana)
    button(ana, "Take back my seat").click()
    expect(seat_of(bo, "Ana")).not_to_contain_text("Bot plays")
    make_a_move(bo)
    assert make_a_move(ana) == "Play"


def test_the_table_can_have_a_bot_stand_in_by_itself(start_host, device):
    # The shortest wait on offer is half a minute, so this host takes it as one second.
    patch = (
        "from host.domain import seat_rules\n"
        "real = seat_rules.StandInDelaySet\n"
        "seat_rules.StandInDelaySet = lambda after: real(after // 30)"
    )
    _, ana, bo = seated(start_host, device, "spades", 2, patch=patch)
    choose(bo, "Players")
    bo.get_by_role("radio", name="30 s").click()
    expect(ana.get_by_text("A bot is playing for you.")).to_be_visible()


def watching(host, device, name):
    page = join(device(), host.invite, name)
    button(page, "Watch", exact=False).click()
    expect(page.locator(".tableau")).to_be_visible()
    return page


def test_a_watcher_sees_no_hand_and_gets_a_seat_only_with_consent(
    start_host, device, check_both_themes
):
    host, ana = seated(start_host, device, "spades", rounds=1)
    lee = watching(host, device, "Lee")
    assert hand_of(lee) == []

    def ask():
        button(lee, "Join in").click()
        button(lee, "Ask for this seat").first.click()
        expect(lee.get_by_text("You have asked the table for a seat.")).to_be_visible()

    ask()
    check_both_themes(lee)
    expect(ana.get_by_text(saying("Lee asks to take over"))).to_be_visible()
    check_both_themes(ana)
    button(ana, "No").click()
    expect(lee.get_by_text("You have asked the table for a seat.")).to_be_hidden()
    assert hand_of(lee) == []
    ask()
    button(ana, "Agree").click()
    make_a_move(ana)
    assert make_a_move(lee) == "Bid"
    assert len({*hand_of(ana), *hand_of(lee)}) == 26
    for page in (ana, lee):
        let_a_bot_play(page)
    expect(lee.locator(".evening")).to_contain_text("Only a match played from its start counts.")


def test_giving_up_a_seat_leaves_the_table_going_and_shows_no_second_hand(start_host, device):
    _, ana, bo = seated(start_host, device, "spades", 2)
    choose(ana, "Give up my seat", "Give it up")
    assert make_a_move(bo) == "Bid"

    button(ana, "Watch", exact=False).click()
    button(ana, "Join in").click()
    button(ana, "Ask for this seat").last.click()
    expect(ana.get_by_text("You have seen other cards in this hand")).to_be_visible()

    choose(bo, "Abandon the match", "Abandon")
    expect(ana.get_by_role("heading", name="The match was abandoned")).to_be_visible()


def test_a_table_can_be_paused_and_left_for_another_day(start_host, device):
    host, ana, bo = seated(start_host, device, "spades", 2)
    cards = hand_of(ana)
    choose(bo, "Pause")
    expect(ana.get_by_role("heading", name=saying("Bo paused the table"))).to_be_visible()
    button(ana, "Resume").click()
    expect(bo.locator(".curtain")).to_be_hidden()

    choose(ana, "Pause and leave for another day")
    expect(bo.get_by_role("heading", name=saying("Ana paused the table"))).to_be_visible()
    expect(ana.locator(".live")).to_be_hidden()
    host.kill()
    host.start()
    ana.reload()
    back = button(ana, "Return", exact=False)
    expect(back.or_(button(ana, "Resume"))).to_be_visible()
    if back.count():
        back.click()
    button(ana, "Resume").click()
    assert hand_of(ana) == cards
    make_a_move(ana)
    await_turn(bo)


def test_a_television_shows_the_way_in_then_the_table_and_the_score(
    start_host, device, check_both_themes
):
    host = start_host("--game", "spades", "--wait-for", 2)
    ana = join(device(), host.invite, "Ana")
    television = device(1920, 1080)
    television.goto(host.invite.replace("#", "?tv#"))
    code = television.locator(".sideboard").get_by_role("img", name="QR code")
    expect(television.get_by_role("heading", name="Take a seat")).to_be_visible()
    expect(code).to_be_visible()
    check_both_themes(television)

    start(ana)
    make_a_move(ana)
    expect(seat_of(television, "Ana")).to_contain_text("Won 0 of 3")
    expect(television.locator(".sideboard .standings tr")).to_have_count(2)
    expect(code).to_be_in_viewport(ratio=1)
    assert hand_of(television) == []
    check_both_themes(television)
    for width, height in ((844, 320), (390, 844)):
        television.set_viewport_size({"width": width, "height": height})
        expect(code).to_be_in_viewport(ratio=0.99)

    choose(ana, "Invite")
    expect(ana.get_by_role("img", name="QR code")).to_be_visible()
