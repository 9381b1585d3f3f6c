"""What both games share: turns, tokens, the session engine and errors."""
