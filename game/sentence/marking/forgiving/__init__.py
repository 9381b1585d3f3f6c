"""How a list's sentences are compared.

What the language's ordinary keyboard and spelling allow is right; a different word is not.
`characters` evens out single characters and `spelling` whole words, `splitting` finds the words,
and `judging` lines an answer up with them.
"""
