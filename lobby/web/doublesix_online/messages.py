"""The types of the lobby's messages. At run time every name here is a blank."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from doublesix_lobby.messages import *
else:

    def __getattr__(name):
        return object
