class Refused(Exception):
    """Input that changes nothing. The message is for the player, and names the cause."""
