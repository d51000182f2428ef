"""`python -m durak` is the `durak` command."""

from durak.cli import main

if __name__ == "__main__":
    main()
