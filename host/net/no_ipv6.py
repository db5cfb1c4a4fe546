"""Saying that the `.local` name has no IPv6 address, on the zeroconf that Intel Macs are held at.

RFC 6762, 6.1 asks for an NSEC record that is owned by the name and lists the types which it has.
Release 0.148 files it under the service, and Apple's resolver is reported to wait 5 s for another.
It has no public way to change an answer, so this leans on the insides of that release alone.
"""

from zeroconf import Zeroconf
from zeroconf._dns import DNSNsec, DNSRecord
from zeroconf._handlers.answers import QuestionAnswers
from zeroconf._handlers.query_handler import QueryHandler
from zeroconf._protocol.incoming import DNSIncoming

_TYPE_A = 1


def correct_denials(responder: Zeroconf, name: str) -> None:
    """Call it before the responder has started to listen."""

    def corrected(record: DNSRecord) -> DNSRecord:
        if not isinstance(record, DNSNsec):
            return record
        unique_class = record.class_ | 0x8000
        return DNSNsec(name, record.type, unique_class, record.ttl, name, [_TYPE_A])

    class Corrected(QueryHandler):
        def async_response(
            self, msgs: list[DNSIncoming], ucast_source: bool
        ) -> QuestionAnswers | None:
            reply = super().async_response(msgs, ucast_source)
            for part in ("ucast", "mcast_now", "mcast_aggregate", "mcast_aggregate_last_second"):
                answers = getattr(reply, part, {})
                for answer, extras in [answers.popitem() for _ in list(answers)]:
                    answers[corrected(answer)] = set(map(corrected, extras))
            return reply

    responder.query_handler = Corrected(responder)
