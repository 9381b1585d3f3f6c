#!/usr/bin/env python
from sentencegame.cli import main

if __name__ == "__main__":
    main()
