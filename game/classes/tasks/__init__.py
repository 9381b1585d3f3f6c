"""Setting, playing and correcting tasks, of whatever kind."""
