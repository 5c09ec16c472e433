"""`python -m hedgerun.cli` is the `hedgerun` command."""

import sys

from hedgerun.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
