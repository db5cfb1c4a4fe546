"""Every reason for which the host refuses a request, with its code and its sentence.

An illegal move and a bad option are the game's to explain, and are worded in `engine`.
"""

from enum import Enum, unique

from client.protocol.replies import Refused
from engine.words import Fact


@unique
class Refusal(Enum):
    """Call one with its parameters to get the exception: `raise Refusal.NO_TABLE(table=3)`."""

    def __call__(self, **params: object) -> Refused:
        code, sentence = self.value
        return Refused(code, sentence.format(**params), Fact(self.name.lower(), params))

    # The host itself

    BUG = "bug", "Something went wrong at the host."
    DAMAGED = "damaged", "The log is damaged. {damage}"
    FILE_DAMAGED = (
        "damaged",
        "The host's database is damaged; its owner can stop it and run 'cardtable restore'.",
    )
    UNREADABLE = "disk", "The host cannot read its database just now; try again."
    NO_BACKUP = "no_backup", "No backup was made. {why}"
    DISK = (
        "disk",
        "The host cannot write to its disk ({error}), so play is paused. "
        "It resumes by itself when writing works again.",
    )

    # People

    STRANGER = "stranger", "Scan the invite, or knock, first."
    NO_NAME = "no_name", "Give a name first."
    NAME_BLANK = "name_blank", "A name needs at least one character that can be seen."
    NAME_LONG = "name_long", "A name can have at most {most} characters."
    NAME_TAKEN = "name_taken", "Someone here is already called {name}."
    NAME_MISLEADS = (
        "name_reserved",
        "{name} could be taken for a bot or a label here; add an initial.",
    )
    NO_DEVICE = "no_device", "That device is no longer linked."
    UNLINKING_SELF = "self", "You cannot unlink the device that you are using."
    MERGING_SELF = "self", "Choose two different people."
    MERGING_SEATED = "seated", "{name} has a seat in an unfinished match; merge them once it ends."
    OWNER_AS_GUEST = (
        "guest",
        "{name} is a guest here. Take another name; if you are {name}, "
        "you can then merge the two under People.",
    )
    TOO_MANY_SCREENS = "limit", "This host has {most} big screens; ask its owner to unlink one."
    ONLY_A_SCREEN = "screen", "This device was let in as a big screen, and cannot play."
    NO_PLAYER = "no_player", "There is no such player here."
    NO_SEASON = "no_season", "There is no season {season} here."
    SEASON_TAKEN = "season_taken", "There is already a season called {name}."
    NOT_OWNER = "not_owner", "Only the host's owner can do that."
    REMOVED = "removed", "The owner removed you; knock to ask to come back."
    REMOVING_SELF = "self", "You cannot remove yourself."
    ALREADY_IN = "admitted", "You are already in."
    TOO_MANY_KNOCKS = "limit", "Too many people are knocking just now; try again in a moment."
    KNOCK_MISMATCH = "no_knock", "That does not match your knock; knock again."
    NO_KNOCK = "no_knock", "They are no longer knocking."

    # A table before its match

    NO_TABLE = "no_table", "There is no table {table} here now."
    NOT_AT_A_TABLE = "no_table", "You are not at a table."
    TOO_MANY_TABLES = "limit", "The host has {most} tables open, which is its limit."
    TOO_MANY_MATCHES = "limit", "You have too many unfinished matches; finish or abandon one."
    TOO_MANY_WATCHERS = "limit", "This table has as many watchers as it can take."
    NO_GAME = "setup", "This host plays {games}."
    NO_LEVEL = "setup", "{why}"
    NO_SUCH_LEVEL = "setup", "This host has no such bot; choose from {levels}."
    NOT_LEADER = "not_leader", "Only {leader} can do that."
    NO_LEADER = "not_leader", "Only someone who is seated can do that."
    NO_SEAT = "no_seat", "This table has no such seat."
    TABLE_FULL = "table_full", "Every seat at this table is taken, but you can watch."
    SEAT_TAKEN = "seat_taken", "Someone has just taken that seat."
    TOO_FEW_SEATS = "too_many", "{people} people are seated, and that has {seats} seats."
    STARTED = "started", "The match has already started."
    NOT_IN_LOBBY = "started", "Go back to the table's lobby first."
    CAME_DURING_MATCH = (
        "started",
        "That table's match has started; you can watch, and ask for a bot's seat.",
    )
    CAME_AFTER_MATCH = (
        "started",
        "That table's match has started; you can watch, and wait for the next.",
    )

    # Saved rules

    RULES_USUAL = "setup", "Those are the usual rules; change an option first."
    RULES_NAME_RESERVED = (
        "name_reserved",
        "{name} already means something here; choose another name.",
    )
    RULES_EXIST = "rules_exist", "There are already rules called {name}."
    RULES_NOT_YOURS = (
        "not_yours",
        "{saver} saved the rules called {name}; only they or an owner can replace or delete them.",
    )
    NO_RULES = "no_rules", "There are no saved rules called {name}."
    TOO_MANY_RULES = "limit", "This host keeps {most} sets of rules for a game; delete one first."

    # A match

    NO_MATCH_RUNNING = "no_match", "No match is being played at this table."
    NOT_SEATED = "not_seated", "You are only watching this table."
    STALE = "stale", "The table has moved on since you chose that."
    PAUSED = "paused", "The table is paused."
    QUESTION_OPEN = "paused", "Play waits until everyone has answered."
    OTHER_AWAY = "away", "{name} is away, and cannot be asked."
    OWNER_HAS_SAT = (
        "not_seated",
        "You have had a seat in this match, so only its players can end it.",
    )
    ASKED_ALREADY = "asked", "The table did not agree; you can ask again after your next move."
    VALUE_MISMATCH = "mismatch", "That is not the value that you committed to."
    NO_HINTS = "no_hints", "This table plays without hints."
    NOT_COACHED = "no_hints", "Hands are valued only in practice."
    HINT_OUT_OF_TURN = "turn", "Hints are for when it is your turn."
    PLAYER_PRESENT = "present", "A bot can stand in only for someone who is away or idle."
    SEAT_KEPT = (
        "started",
        "A seat cannot be freed during a match; let a bot play there, or a watcher ask for it.",
    )
    TOO_MANY_INTERRUPTIONS = (
        "limit",
        "This match has had as many pauses and changes as it can take.",
    )
    ALREADY_SEATED = "seated", "You already have a seat."
    SEAT_IN_USE = "seat_taken", "Ask for the seat of a bot, or of someone who is away."
    SEEN_OTHER_CARDS = "seen", "You have seen other cards in this {round}; ask when it is over."
    NO_SEAT_REQUEST = "no_request", "They are no longer asking for a seat."
    CANNOT_TAKE_SEAT = "seen", "They cannot take that seat just now."

    # The Daily

    SPOILER = "spoiler", "Today's Daily can be seen only by those who have finished it."
    DAILY_TO_COME = "setup", "That day's Daily has not come yet."
    DAILY_LEVEL = "setup", "The Daily's bots are always {level}, so that results compare."
    DAILY_STARTED = "daily", "Nobody can join a Daily once it has started."
    DAILY_ELSEWHERE = (
        "daily",
        "{name} is still playing this Daily at another table; finish or abandon it first.",
    )
    DAILY_UNDECIDED = (
        "daily",
        "{name} has yet to agree to use their one attempt; wait for them, or free their seat.",
    )
    DAILY_PLAYER_AWAY = (
        "daily",
        "{name} is away, and would lose their attempt; wait for them, or free their seat.",
    )

    # A card night

    NO_NIGHT = "no_night", "There is no night {night} on this host."
    NO_OPEN_NIGHT = "no_night", "No night {night} is being held here now."
    NIGHT_OVER = "over", "That night is over."
    TOO_MANY_NIGHTS = "limit", "The host has {most} nights open, which is its limit."
    NIGHT_FULL = "limit", "A night can have at most {most} people."
    NIGHT_MODE = "setup", "A night cannot play {mode}; choose other rules."
    NIGHT_NEEDS_PARTNERS = (
        "setup",
        "Pairs needs partners, and these rules of {game} have none; choose a mixer.",
    )
    NIGHT_LENGTH = "setup", "A night has from 1 to {most} sittings."
    NIGHT_TABLE_SIZE = "setup", "In {game} the largest table can have {sizes} seats."
    YOU_ARE_IN_A_NIGHT = (
        "in_a_night",
        "You are already in another night; sign out of it, or hand it on, first.",
    )
    IN_ANOTHER_NIGHT = "in_a_night", "{name} is already in another night."
    MERGING_IN_SITTING = "seated", "{name} has a seat in this sitting; merge them once it ends."
    NOT_SIGNED_IN = "not_signed_in", "{name} is not signed in to this night."
    NOT_ORGANISER = "not_organiser", "Only {organiser} can do that."
    ORGANISER_PRESENT = "present", "{name} is still organising; ask them to hand the job on."
    NOT_PAIRS = "setup", "This night is a mixer, so the draw chooses partners."
    PAIRING_SELF = "self", "Choose somebody else as a partner."
    HAS_PARTNER = "paired", "{name} already has a partner."
    PAIR_HAS_PLAYED = "paired", "A pair that has played stays together for the night."
    NOBODY_TO_DRAW = "nobody", "Nobody is signed in for the next sitting."
    NO_SITTING_TO_REMOVE = "setup", "No later sitting is planned; end the night instead."
    NO_DRAW = "no_draw", "No draw is waiting to start just now."
    NOT_IN_DRAW = "no_draw", "{name} is not in this draw."
    NO_TABLE_IN_PLAY = "no_table", "Table {table} of this night is not playing just now."
    FIXED_TABLE = (
        "fixed",
        "This table's seats and match are set by its card night; ask the organiser.",
    )
    WITHHELD = "withheld", "These deals stay secret until every table has played them."
    NOT_DUPLICATE = "not_duplicate", "That night is not duplicate, so its tables had other cards."
    NO_SUCH_DEAL = "no_deal", "No table of that night finished such a deal."

    # Past matches

    NO_MATCH = "no_match", "There is no match {match} on this host."
    NO_SEAT_IN_MATCH = "no_seat", "That match has no such seat."
    ROUND_NOT_OVER = "live", "That round is not over yet."
    NO_ROUND_OVER = "live", "No round of that match is over yet."
    NO_SUCH_ROUND = "live", "That match has rounds 1 to {rounds} to show."
    NO_SUCH_STEP = "no_step", "That round has no such step."
    STEP_ENDS_MATCH = "over", "The match is over at that point; go back a move or more."
    REVIEW_UNFINISHED = "live", "Only a finished match can be reviewed."
    PAR_UNFINISHED = "live", "Only a finished match has a par."
    NO_PAR = "damaged", "That sitting's par table is damaged, so this match has no par."
    TOO_MANY_REVIEWS = "limit", "The host is busy with other reviews; try again in a minute."
    BAD_RECORD = "bad_record", "Line {line}: {fault}"
    UPLOAD_TOO_LARGE = "limit", "The page opens files of up to {most} MB; use cardtable replay."
    UPLOAD_TOO_LONG = "limit", "The page opens up to {most} rounds; use cardtable replay."
    UPLOAD_LOST = "no_upload", "Part of the file was lost on the way; open it again."
    NO_UPLOAD = "no_upload", "The host no longer has that record; open it again."
