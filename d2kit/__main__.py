"""`python -m d2kit`."""

from d2kit.cli import main

if __name__ == "__main__":
    main()
