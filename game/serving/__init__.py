"""What the operator's commands are made of. No page imports it."""
