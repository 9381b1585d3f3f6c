"""The page that makes a list, and the reader of what is pasted into it."""
