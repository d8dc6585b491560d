"""The opt-in server for online play. Internal; the command and the messages are what is public."""
