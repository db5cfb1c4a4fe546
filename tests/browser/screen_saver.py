"""A desktop's screen saver, on a message bus of its own, which notes who asks it to hold off."""

import re
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.browser.webdriver import installed, running, until

# Unlike a session's usual bus, it starts no services.
BUS = """<busconfig>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""
ANSWERS = {"Inhibit": ("u", (1,)), "GetAll": ("a{sv}", ({},))}


@dataclass
class ScreenSaver:
    bus: str
    holds: int = 0

    def serve(self, connection):
        with connection, suppress(ConnectionError):
            while message := connection.receive():
                if message.header.message_type is MessageType.method_call:
                    method = message.header.fields[HeaderFields.member]
                    self.holds += (method == "Inhibit") - (method == "UnInhibit")
                    connection.send(new_method_return(message, *ANSWERS.get(method, ())))


@contextmanager
def screen_saver(folder):
    (folder / "bus.xml").write_text(BUS)
    daemon = installed("dbus-daemon", "dbus-daemon")
    with running([daemon, f"--config-file={folder}/bus.xml", "--print-address"], folder) as output:
        found = until(lambda: re.search(r"(unix:\S+)\n", output.read_text()), "the message bus")
        saver, connection = ScreenSaver(found[1]), open_dbus_connection(found[1])
        connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
        threading.Thread(target=saver.serve, args=[connection], daemon=True).start()
        yield saver
