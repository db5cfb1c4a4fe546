"""The terminal client and the terminal's replay. Importing this does not import Textual."""
