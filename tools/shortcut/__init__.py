"""The icon that starts the host, with a module for each system's menu of programs.

Each has `add` and `remove`. The host runs in a terminal window, under the system's shell, which
keeps the window open after a failure, even one of Python itself.

pyshortcuts does not serve, since it leaves paths unquoted on Linux and macOS.
"""
